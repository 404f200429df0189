import type { Picture } from "@switchback/puzzle";
import { packSolid } from "./bitmap.ts";
import { escapeMarkup } from "./markup.ts";
import script from "./player/main.ts?script";
import { STYLE_SHEET } from "./player/style-sheet.ts";
import { packRoute, type Replay } from "./replay.ts";
import { type Scene, sceneOf } from "./scene.ts";

const NO_NETWORK = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** One page that replays the picture, and needs nothing else. */
export function drawHtml(picture: Picture): string {
  const scene = sceneOf(picture);
  const title = escapeMarkup(scene.title);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${NO_NETWORK}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE_SHEET}</style>
</head>
<body>
<header>
  <h1>${title}</h1>
  ${button("zoom-out", "Zoom out", "-", "M3 8h10")}
  ${button("zoom-in", "Zoom in", "+", "M3 8h10M8 3v10")}
  ${button("fit", "Fit the map", "0", "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4")}
  ${button("list", "List the pieces", "L", "M3 4h10M3 8h10M3 12h10")}
  ${button("theme", "Light or dark", "T", "M8 2a6 6 0 000 12A6 6 0 008 2v12M10 3v10M12 4v8")}
</header>
<main>
  <div id="stage" role="img" aria-label="${title}"><canvas id="map"></canvas><canvas id="pieces"></canvas></div>
  <ul id="places" aria-label="Pieces" hidden></ul>
</main>
<footer>
  <div>
    ${button("first", "First step", "Home", "M4 3v10M12 3 7 8l5 5")}
    ${button("back", "Step back", "←", "M10 3 5 8l5 5")}
    <button id="play" title="Play or pause (Space)">Play</button>
    ${button("forward", "Step forward", "→", "m6 3 5 5-5 5")}
    ${button("last", "Last step", "End", "M12 3v10M4 3l5 5-5 5")}
    <input id="step" type="range" aria-label="Step" min="0" max="${scene.steps}" value="0" autocomplete="off">
    <select id="speed" aria-label="Speed" title="Speed (↑ and ↓)"></select>
  </div>
  <div><span id="status"></span><span id="pointer"></span></div>
  <noscript>The replay needs JavaScript.</noscript>
</footer>
<script id="replay" type="application/json">${replayJson(scene)}</script>
<script>${script}</script>
</body>
</html>
`;
}

function button(id: string, name: string, key: string, icon: string): string {
  const picture = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${icon}"/></svg>`;
  return `<button id="${id}" aria-label="${name}" title="${name} (${key})">${picture}</button>`;
}

function replayJson(scene: Scene): string {
  const replay: Replay = {
    ...scene,
    solid: packSolid(scene).toString("base64"),
    actors: scene.actors.map((actor) => ({ ...actor, route: packRoute(actor.route) })),
  };
  // With no "<" in it, nothing can end the script element or open a comment within it.
  return JSON.stringify(replay).replaceAll("<", "\\u003c");
}
