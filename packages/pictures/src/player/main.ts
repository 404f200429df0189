// The entry point of the script within a replay page.

import { unpackReplay } from "../replay.ts";
import { wireKeysAndButtons, wireSliderAndSpeed, wireStage } from "./controls.ts";
import { byId } from "./page.ts";
import { Player } from "./player.ts";

const player = new Player(unpackReplay(JSON.parse(byId("replay", HTMLScriptElement).text)));
wireKeysAndButtons(player);
wireSliderAndSpeed(player);
wireStage(player);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const followSystem = (): void => {
  player.setDark(prefersDark.matches);
  player.refresh();
};
prefersDark.addEventListener("change", followSystem);
followSystem();
