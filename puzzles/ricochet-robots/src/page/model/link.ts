// The state as the part of a link from its `#`. The puzzle's README describes the fields.

import { DIRECTIONS } from "@switchback/grid";
import { formatJson } from "../../formats/json.ts";
import { robotColorOf, robotLetter } from "../../formats/letters.ts";
import { LINK_VERSION, linkFault, linkFields } from "../../formats/link.ts";
import { parseLinkedGame } from "../../formats/parse.ts";
import { facesOf } from "../../formats/tiles.ts";
import type { Color, Game } from "../../rules/game.ts";
import { play, startLineup } from "../../rules/moves.ts";
import { HINT_COUNT, hasRobotFor, newGame, type State, TOOLS } from "./state.ts";
import { formatTiles, gameIdOf, parseTiles } from "./text.ts";

/** A field that has its usual value is left out. The position comes last, so that a link that is cut off is noticed. */
export function formatLink(state: State): string {
  const { game, faces } = state;
  const withoutRules = { ...game, mustRicochet: false, noRebounds: false };
  const fields = Object.entries({
    v: LINK_VERSION,
    tiles: formatTiles(faces) ?? "",
    mustRicochet: game.mustRicochet ? "1" : "",
    noRebounds: game.noRebounds ? "1" : "",
    diagonals: state.withDiagonals ? "" : "off",
    ...formatPlay(state),
    position: gameIdOf(withoutRules, faces) ?? formatJson(withoutRules),
  });
  return `#${new URLSearchParams(fields.filter(([, text]) => text !== ""))}`;
}

export function parseLink(link: string): State {
  const fields = linkFields(link);
  const game = parseLinkedGame(fields);
  const faces = parseTiles(fields.get("tiles"), game.board) ?? facesOf(game.board);
  const state = { ...newGame(game, faces, !fields.has("diagonals")), ...parsePlay(fields, game) };
  for (const [name, text] of Object.entries(formatPlay(state))) {
    if (text !== (fields.get(name) ?? "")) throw linkFault(`its field "${name}" is damaged`);
  }
  return state;
}

function formatPlay(state: State): Record<string, string> {
  const { removed, goalOwner, needsGoal, results, moves, mode, tool, chosen, cursor, hints, solution } = state;
  return {
    removed: removed.map(({ color, cell }) => robotLetter(color) + cell).join(""),
    rounds: results.map(({ goal, moves, best }) => [goal, moves, best].filter(Number.isInteger).join("-")).join("."),
    pending: results
      .flatMap(({ fingerprint }, index) => (fingerprint === undefined ? [] : `${index + 1}-${fingerprint}`))
      .join("."),
    goalOwner: goalOwner ? robotLetter(goalOwner) : "",
    needsGoal: needsGoal ? "1" : "",
    moves: moves.map(({ robot, direction }) => robotLetter(robot) + direction[0]).join(""),
    mode: mode === "playing" ? "" : mode,
    tool: tool === "goal" ? "" : tool,
    robot: chosen ? robotLetter(chosen) : "",
    cursor: `${cursor ?? ""}`,
    hints: hints > 0 ? `${hints}` : "",
    solution: solution ? `${solution.index + 1}-${solution.step}` : "",
  };
}

/** Leaves out whatever does not fit the game. So a field is damaged if it is not written back as it was read. */
function parsePlay(fields: URLSearchParams, game: Game): Omit<State, "game" | "faces" | "withDiagonals"> {
  const items = (name: string, pattern: RegExp): string[] => fields.get(name)?.match(pattern) ?? [];
  const numbers = (name: string): number[] => items(name, /\d+/g).map(Number);
  const isCell = (cell: number): boolean => cell < game.board.walls.length;
  const robotOf = (letter: string | null): Color | undefined =>
    game.robots.find(({ color }) => robotLetter(color) === letter)?.color;
  const [solutionNumber, step = 0] = numbers("solution");
  const fingerprints = new Map(
    items("pending", /\d+-\d+/g).map((item) => item.split("-").map(Number) as [number, number]),
  );
  const owner = robotColorOf(fields.get("goalOwner") ?? "");
  let lineup = startLineup(game);
  return {
    removed: items("removed", /\D\d+/g).flatMap((item) => {
      const [color, cell] = [robotColorOf(item[0]), Number(item.slice(1))];
      return color && !hasRobotFor(game, color) && isCell(cell) ? [{ color, cell }] : [];
    }),
    results: items("rounds", /\d+(-\d+)*/g).flatMap((item, index) => {
      const [goal, moves, best] = item.split("-").map(Number);
      const fingerprint = moves > 0 && best === undefined ? fingerprints.get(index + 1) : undefined;
      return isCell(goal) ? [{ goal, moves, best, fingerprint }] : [];
    }),
    goalOwner: owner && !hasRobotFor(game, owner) ? owner : undefined,
    needsGoal: (fields.has("needsGoal") && fields.has("mode") && !fields.has("moves")) || undefined,
    moves: items("moves", /../g).flatMap(([letter, initial]) => {
      const [robot, direction] = [robotOf(letter), DIRECTIONS.find((each) => each[0] === initial)];
      if (robot === undefined || direction === undefined) return [];
      const played = play(game, lineup, { robot, direction });
      if (typeof played === "string") return [];
      lineup = played.lineup;
      return [{ robot, direction }];
    }),
    mode: fields.has("mode") ? "setup" : "playing",
    tool: TOOLS.find((tool) => tool === fields.get("tool")) ?? "goal",
    chosen: robotOf(fields.get("robot")),
    cursor: numbers("cursor").find(isCell),
    hints: Math.min(numbers("hints")[0] ?? 0, HINT_COUNT),
    solution: solutionNumber > 0 ? { index: solutionNumber - 1, step } : undefined,
  };
}
