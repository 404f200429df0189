export { drawDot } from "./graphviz.ts";
export { drawHtml } from "./html.ts";
export { drawSvg } from "./svg.ts";
export { drawInTerminal } from "./terminal.ts";
