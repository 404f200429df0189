import { DARK, FONT, LIGHT, type Theme } from "../palette.ts";

function variables(theme: Theme): string {
  return Object.entries(theme)
    .map(([name, color]) => `--${name}: ${color};`)
    .join(" ");
}

export const STYLE_SHEET = `
:root { color-scheme: light; ${variables(LIGHT)} }
:root.dark { color-scheme: dark; ${variables(DARK)} }
* { box-sizing: border-box; }
body { margin: 0; height: 100dvh; display: flex; flex-direction: column; }
body { background: var(--paper); color: var(--ink); font: 14px ${FONT}; font-variant-numeric: tabular-nums; }
header, footer { padding: 10px 16px; }
header, footer div { display: flex; align-items: center; gap: 6px; }
h1 { flex: 1; margin: 0; font-size: 17px; font-weight: 600; }
h1, footer span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
main { flex: 1; display: flex; min-height: 0; }
#stage { flex: 1; position: relative; overflow: hidden; cursor: grab; touch-action: none; }
#stage:active { cursor: grabbing; }
canvas { position: absolute; width: 100%; height: 100%; }
#places { width: 170px; margin: 0; padding: 0 16px; overflow: auto; list-style: none; line-height: 1.6; }
button, select { height: 34px; min-width: 34px; border: 1px solid var(--grid); border-radius: 7px; }
button, select { flex: none; background: var(--floor); color: inherit; font: inherit; cursor: pointer; }
button { display: grid; place-items: center; padding: 0; }
button:hover, select:hover { border-color: var(--muted); }
button svg { width: 16px; fill: none; stroke: currentColor; stroke-width: 1.7; }
button svg { stroke-linecap: round; stroke-linejoin: round; }
#play { width: 64px; border: 0; background: var(--ink); color: var(--paper); font-weight: 600; }
#step { flex: 1; min-width: 40px; accent-color: var(--ink); }
#status { flex: 1; }
#pointer { color: var(--muted); }
footer span { height: 28px; padding-top: 9px; }
`;
