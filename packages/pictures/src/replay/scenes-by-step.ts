import type { Scene } from "../scene/scene.ts";
import { Timeline } from "../scene/timeline.ts";

/** Gives the scene with its map as it is at a step. Asking for the same step again gives the same object. */
export function scenesByStep(scene: Scene): (step: number) => Scene {
  const timeline = scene.changing && new Timeline(scene.changing);
  let last = { step: scene.steps, scene };
  return (step) => {
    if (timeline && step !== last.step) last = { step, scene: { ...scene, ...timeline.at(step) } };
    return last.scene;
  };
}
