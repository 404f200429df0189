import { DARK, LIGHT, PALETTE, type Theme } from "../scene/palette.ts";

/**
 * Keeps the colours in CSS variables, such as `--ink`, `--red` and `--on-red`. They follow the system's theme until
 * the returned function switches them. That choice is kept in the history entry, so it survives a reload.
 */
export function followTheme(changed?: (theme: Theme) => void): () => void {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  let choice: boolean | undefined = history.state?.isDark;
  const isDark = (): boolean => choice ?? system.matches;
  const keepChoice = (): void => history.replaceState({ ...history.state, isDark: choice }, "");
  const apply = (): void => {
    const theme = isDark() ? DARK : LIGHT;
    style.colorScheme = isDark() ? "dark" : "light";
    for (const [name, color] of Object.entries(theme)) style.setProperty(`--${name}`, color);
    changed?.(theme);
  };
  for (const [name, { fill, label }] of Object.entries(PALETTE)) {
    style.setProperty(`--${name}`, fill);
    style.setProperty(`--on-${name}`, label);
  }
  system.addEventListener("change", apply);
  addEventListener("popstate", keepChoice);
  apply();
  return () => {
    choice = !isDark();
    keepChoice();
    apply();
  };
}
