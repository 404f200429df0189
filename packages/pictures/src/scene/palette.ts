import type { Color } from "@switchback/puzzle";

/** Each colour shows on both themes. `label` is for text on top of it, and `ansi` is one of a terminal's 256. */
export const PALETTE: Readonly<Record<Color, { fill: string; label: string; ansi: number }>> = {
  red: { fill: "#e03e44", label: "#fff", ansi: 196 },
  blue: { fill: "#2f7bed", label: "#fff", ansi: 33 },
  green: { fill: "#259653", label: "#fff", ansi: 34 },
  orange: { fill: "#ef7420", label: "#111", ansi: 208 },
  purple: { fill: "#9559dd", label: "#fff", ansi: 135 },
  teal: { fill: "#12a5a8", label: "#111", ansi: 37 },
  yellow: { fill: "#dfa800", label: "#111", ansi: 178 },
  silver: { fill: "#8f99a7", label: "#111", ansi: 246 },
};

export const COLORS = Object.keys(PALETTE) as Color[];

/** For a goal that names no colour. */
export const GOAL_COLOR: Color = "yellow";

/** For a marked cell that names no colour. */
export const MARK_COLOR: Color = "orange";

/** For a diagonal that names no colour. */
export const DIAGONAL_COLOR: Color = "silver";

export type Theme = Readonly<Record<"paper" | "floor" | "grid" | "solid" | "ink" | "muted", string>>;

export type Paint = Color | keyof Theme;

export const isColor = (paint: Paint): paint is Color => paint in PALETTE;

export const LIGHT: Theme = {
  paper: "#ffffff",
  floor: "#f8f6f1",
  grid: "#e3dfd5",
  solid: "#b0b9c2",
  ink: "#1f2630",
  muted: "#5d6875",
};

export const DARK: Theme = {
  paper: "#12161c",
  floor: "#1b2129",
  grid: "#2c343f",
  solid: "#4d5967",
  ink: "#e6eaf0",
  muted: "#9ba6b4",
};

/** A mark lets the cell show through, and needs more of its own colour to stand out on a dark floor. */
export const markOpacity = (theme: Theme): number => (theme === DARK ? 0.85 : 0.55);

export const FONT = "system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";
