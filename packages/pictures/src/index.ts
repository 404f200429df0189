export { drawDot } from "./graphviz.ts";
export { drawHtml, pageOf } from "./html.ts";
export { frameRecorder, type RecordedFrame, replayOf } from "./recording.ts";
export { drawSvg } from "./svg/draw.ts";
export { drawInTerminal } from "./terminal/draw.ts";
