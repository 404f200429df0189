import { createHash } from "node:crypto";
import { parallel } from "@switchback/puzzle";

const KEY = "bench";

const isMined = (key: string, n: number): boolean =>
  createHash("md5").update(`${key}${n}`).digest("hex").startsWith("00000");

const trial = parallel(isMined);

function loop(): number {
  let n = 0;
  while (!isMined(KEY, n)) n++;
  return n;
}

export default {
  title: "The first MD5 hash with five zeros",
  contenders: [
    { name: "loop", idea: "A plain loop.", prepare: () => loop },
    { name: "parallel", idea: "The same test on every core.", prepare: () => () => trial.find(KEY) },
  ],
};
