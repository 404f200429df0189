// Compiled to a script of its own, which is loaded only when a picture is asked for.
export { drawDot, drawHtml, drawInTerminal, drawSvg, frameRecorder, pageOf, replayOf } from "@switchback/pictures";
