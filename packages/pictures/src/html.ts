import type { Picture } from "@switchback/puzzle";
import replayScript from "./replay/main.ts?script";
import { type PackedScene, packSolid, packTrack } from "./scene/packed.ts";
import { sceneOf } from "./scene/scene.ts";
import { escapeMarkup, printable } from "./text/markup.ts";

const NO_NETWORK =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; worker-src blob:";

/** One page that replays the picture, and needs nothing else. A `warning` stands above the map at every step. */
export function drawHtml(picture: Picture, warning?: string): string {
  const scene = sceneOf(picture);
  const packed: PackedScene = {
    ...scene,
    solid: Buffer.from(packSolid(scene)).toString("base64"),
    pieces: scene.pieces.map((piece) => ({ ...piece, track: packTrack(piece.track) })),
  };
  return pageOf(scene.title, replayScript, { ...packed, warning: warning && printable(warning) });
}

/** A page that a script fills in, and that may load nothing. The element `#data` holds `data` as JSON. */
export function pageOf(title: string, script: string, data: unknown = null): string {
  // Within a script element, "</script" ends it and "<!--" can hide its end. Both occur only within literals.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const code = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${NO_NETWORK}">
<link rel="icon" href="data:,">
<title>${escapeMarkup(title)}</title>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script id="data" type="application/json">${json}</script>
<script>${code}</script>
</body>
</html>
`;
}
