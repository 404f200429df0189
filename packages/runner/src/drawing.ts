// Compiled to a script of its own, which is loaded only when a picture is asked for.
export { drawDot } from "./pictures/graphviz.ts";
export { drawHtml } from "./pictures/html.ts";
export { drawSvg } from "./pictures/svg.ts";
export { drawInTerminal } from "./pictures/terminal.ts";
