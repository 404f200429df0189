// What all of a benchmark's charts are made with.
import { escapeMarkup } from "@switchback/pictures/markup";

const MARGIN = 20;
const WIDTH = 980;
/** The width inside the margins. */
export const INNER_WIDTH = WIDTH - 2 * MARGIN;

/** A piece of a chart, which is drawn from its own origin. The baseline of its heading is at the height 0. */
export interface Block {
  shapes: string[];
  height: number;
}

const LINE_COLORS = {
  light: ["#0969da", "#bc4c00", "#1a7f37", "#cf222e", "#8250df", "#0b7c86", "#bf3989", "#7d6608"],
  dark: ["#58a6ff", "#f0883e", "#3fb950", "#ff7b72", "#bc8cff", "#39c5cf", "#f778ba", "#d9c04a"],
};
export const LINE_COLOR_COUNT = LINE_COLORS.light.length;

const colorRules = (colors: readonly string[]): string =>
  colors.map((color, index) => `.color${index}{color:${color}}`).join("");

/** The chart brings its own background, so it reads on any page, whichever scheme the viewer's system reports. */
const STYLE = `text{font:13px system-ui,sans-serif;fill:#1f2328}.card{fill:#fff;stroke:#d0d7de}.strong{font-weight:600}
.faint{fill:#59636e}.grid{stroke:#e4e8ec}text.label{fill:currentColor;stroke:#fff;stroke-width:4px;stroke-linejoin:round;paint-order:stroke}
${colorRules(LINE_COLORS.light)}
@media(prefers-color-scheme:dark){text{fill:#e6edf3}.card{fill:#0d1117;stroke:#30363d}.faint{fill:#9198a1}
.grid{stroke:#262c36}text.label{stroke:#0d1117}${colorRules(LINE_COLORS.dark)}}`;

/** Stacks the blocks on a card, between a title and a footnote. */
export function card(title: string, blocks: readonly Block[], footnote: string): string {
  const shapes = [text(MARGIN, MARGIN + 12, title, 'class="strong" style="font-size:16px"')];
  let top = MARGIN + 44;
  for (const block of blocks) {
    shapes.push(`<g transform="translate(${MARGIN} ${top})">`, ...block.shapes, "</g>");
    top += block.height;
  }
  shapes.push(text(MARGIN, top, footnote, 'class="faint"'));
  const height = top + MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">
<title>${escapeMarkup(title)}</title>
<style>${STYLE}</style>
<rect class="card" x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="8"/>
${shapes.join("\n")}
</svg>
`;
}

export function text(x: number, y: number, content: string, attributes = ""): string {
  return `<text x="${x}" y="${y}"${attributes && ` ${attributes}`}>${escapeMarkup(content)}</text>`;
}
