import { DIRECTIONS } from "@switchback/grid";
import { seededRandom } from "@switchback/puzzle";
import { parseText, testContext } from "@switchback/testing";
import { describe, expect, test } from "vitest";
import { bundled } from "../../bundled.fixture.ts";
import { formatDrawing } from "../../formats/drawing.ts";
import { formatJson } from "../../formats/json.ts";
import { cornerOf, loneFace, printedBoard } from "../../formats/tiles.ts";
import { COLOR_NAMES, COLORS, SIDES } from "../../rules/game.ts";
import { MAX_UNDONE } from "../../rules/limits.ts";
import { parallel } from "../../variants/15-parallel.ts";
import * as attention from "./attention.ts";
import { entryOf, reopen, visit } from "./history.ts";
import { formatLink, parseLink } from "./link.ts";
import { act, findings, firstSession, halt, hear, leavesRound, redo, undo } from "./session.ts";
import { chosenRobot, isFinished, MODES, TOOLS } from "./state.ts";
import { positionText } from "./text.ts";
import { describePlay, describeScore, describeSetup } from "./wording.ts";

const { puzzle, randomGame, tuned } = bundled;

const FINISHED = "#v=1&position=4B5A%2B53%2B27E4F1B4EC%2B16&tiles=4b5a&moves=BuRdRlRuRrYuYr";
const CORNER = "+-+-+-+\n|R    |\n+ + + +\n|B   r|\n+-+-+-+";

const after = (session, ...actions) => actions.reduce(act, session);
const loaded = (text, ...actions) => after(firstSession(0), ["load", text], ...actions);
const solutionOf = (game) => tuned(parallel)(game, testContext())?.solution();
const status = (session) => session.message ?? describePlay(session.state, findings(session), session.progress);

function answered(session) {
  const { question } = findings(session);
  return hear(session, question, { answer: { solutions: [solutionOf(question.game)].filter(Boolean) } });
}

/** Only the actions that the page offers in that mode. */
function randomAction(random, { game, mode }) {
  const cell = () => random.between(0, game.board.walls.length - 1);
  const seed = () => random.between(0, 1e9);
  const robot = () => random.pick(game.robots).color;
  const move = () => ["move", { robot: robot(), direction: random.pick(DIRECTIONS) }];
  const anywhere = [() => ["enter", random.pick(MODES)], () => ["solve"], () => ["choose", random.pick(COLOR_NAMES)]];
  const playing = [
    ...Array(5).fill(move),
    () => ["restart"],
    () => ["takeHint"],
    () => ["seek", random.between(0, 3), random.between(0, 9)],
    () => ["nextRound", seed()],
    () => ["enter", "setup"],
  ];
  const setup = [
    () => ["deal", seed()],
    () => ["load", formatDrawing(randomGame(random, 4))],
    () => ["blank", random.between(1, 17), random.between(1, 17)],
    () => ["layTiles", SIDES.map(() => (random.chance(0.6) ? random.between(0, 15) : undefined))],
    () => ["setRule", random.pick(["mustRicochet", "noRebounds"]), random.chance(0.5)],
    () => ["setDiagonals", random.chance(0.5)],
    () => ["setRobotCount", random.between(1, 5)],
    () => ["placeRobot", random.pick(COLORS), cell()],
    () => ["placeGoal", cell()],
    () => ["setGoalColor", random.pick(["any", robot()])],
    () => ["toggleWall", cell(), random.pick(SIDES)],
    () => ["cycleDiagonal", cell(), random.pick(COLORS.slice(0, 4))],
    () => ["setTool", random.pick(TOOLS)],
    () => ["setCursor", random.pick([undefined, cell()])],
  ];
  return random.pick([...anywhere, ...(mode === "setup" ? setup : playing)])();
}

/** A text of every field, which is far quicker to compare than the value. */
const spelledOut = (value) =>
  JSON.stringify(value, (_, part) => {
    if (part instanceof Map) return [...part].sort();
    if (part instanceof Uint8Array) return part.join();
    return part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part;
  });

test("after any actions, undo restores the state before, and the state survives its link and its text", () => {
  const changed = new Set();
  for (let seed = 0; seed < 15; seed++) {
    const random = seededRandom(seed);
    let session = firstSession(seed);
    const trail = [];
    for (let step = 0; step < 50; step++) {
      const action = randomAction(random, session.state);
      const where = `seed ${seed}, step ${step}: ${JSON.stringify(action)}`;
      const before = spelledOut(session.state);
      try {
        session = act(session, action);
      } catch (error) {
        expect(error.constructor, `${where}: ${error.stack}`).toBe(Error);
        continue;
      }
      const { state } = session;
      if (spelledOut(state) === before) continue;
      changed.add(action[0]);
      if (!(action[0] in attention)) trail.push(before);
      expect(spelledOut(parseLink(formatLink(state))), where).toBe(spelledOut(state));
      expect(formatJson(parseText(puzzle, formatLink(state))), where).toBe(formatJson(state.game));
      const pasted = act(session, ["load", positionText(state)]).state;
      expect(spelledOut([pasted.game, pasted.faces]), where).toBe(spelledOut([state.game, state.faces]));
    }
    const last = spelledOut(session.state);
    for (const before of trail.toReversed()) {
      session = undo(session);
      expect(spelledOut(session.state), `seed ${seed}`).toBe(before);
    }
    expect(session.past).toEqual([]);
    expect(spelledOut(trail.reduce(redo, session).state), `seed ${seed}`).toBe(last);
  }
  expect(changed.size, "kinds of action that changed something").toBe(22);
});

/** A browser's tab, which keeps its history as the page tells it to. */
class Tab {
  entries = [];
  index = 0;

  constructor(session) {
    this.show(session);
  }

  show(session, isNewEntry = false) {
    if (isNewEntry) this.entries.length = ++this.index;
    this.entries[this.index] = entryOf(session);
    this.session = session;
  }

  go(distance) {
    if (this.entries[this.index + distance] === undefined) return;
    this.index += distance;
    const entry = this.entries[this.index];
    this.show(distance === 0 ? reopen(entry) : visit(this.session, entry));
  }

  /** What Undo and Redo alone can reach. */
  get reach() {
    const { past, state, future } = this.session;
    return [...past, formatLink(state), ...future];
  }
}

test("after any actions and navigation, the score has just the rounds that were won, and no board is out of reach", () => {
  const seen = { wins: 0, visits: 0 };
  const solvedCount = (state) => Number(describeScore(state).match(/(\d+) solved/)?.[1] ?? 0);
  for (let seed = 0; seed < 30; seed++) {
    const random = seededRandom(seed);
    // On so small a board, random moves often win, and a random goal often has its robot on it.
    const tab = new Tab(loaded(CORNER));
    for (let step = 0; step < 100; step++) {
      const { session, reach, index } = tab;
      const where = `seed ${seed}, step ${step}`;
      if (random.chance(0.1)) {
        tab.go(random.pick([-2, -1, -1, 0, 1]));
        expect(
          reach.filter((link) => !tab.reach.includes(link)),
          where,
        ).toEqual([]);
        if (tab.index !== index) seen.visits++;
      } else if (random.chance(0.08)) {
        tab.show(random.pick([undo, redo])(session));
      } else {
        const robot = chosenRobot({ ...session.state, chosen: undefined });
        const isEager = session.state.mode === "playing" && random.chance(0.6);
        const action = isEager
          ? ["move", { robot, direction: random.pick(DIRECTIONS) }]
          : randomAction(random, session.state);
        const [name] = action;
        if (["deal", "load", "blank", "layTiles"].includes(name)) continue;
        try {
          tab.show(act(session, action), leavesRound(action));
        } catch (error) {
          expect(error.constructor, `${where}: ${error.stack}`).toBe(Error);
          continue;
        }
        // Only the move that reaches the goal adds to the score, and only Restart takes that back.
        const [before, { state }] = [session.state, tab.session];
        const wins = name === "move" && !isFinished(before) && isFinished(state);
        const takesBack = name === "restart" && before.moves.length > 0 && isFinished(before);
        expect(solvedCount(state) - solvedCount(before), `${where}: ${name}`).toBe(Number(wins) - Number(takesBack));
        expect(spelledOut(parseLink(formatLink(state))), where).toBe(spelledOut(state));
        if (name in attention) expect(tab.session.future, where).toEqual(session.future);
        if (wins) seen.wins++;
      }
    }
  }
  expect(Math.min(seen.wins, seen.visits), JSON.stringify(seen)).toBeGreaterThan(15);
});

test("an action after undo drops what could be redone, and the oldest steps are forgotten", () => {
  let session = after(undo(loaded(CORNER, ["placeGoal", 2])), ["placeGoal", 1]);
  expect(session.future).toEqual([]);
  for (let step = 0; step < MAX_UNDONE; step++) session = act(session, ["toggleWall", 0, 1]);
  expect(session.past).toHaveLength(MAX_UNDONE);
});

describe("setting up", () => {
  const TABLE = "0765+42+2E21BD0F+93";

  test("robots that come back stand where they stood, and have their goal again", () => {
    const fewer = loaded(TABLE, ["setRobotCount", 2]);
    const reloaded = { ...fewer, state: parseLink(formatLink(fewer.state)) };
    expect(positionText(act(reloaded, ["setRobotCount", 4]).state)).toBe(TABLE);
  });

  test("a goal on an unprinted cell goes back to its robot, also after a reload", () => {
    const fewer = loaded(TABLE, ["placeGoal", 0], ["setRobotCount", 2], ["setRobotCount", 1]);
    expect(fewer.message).toBe("The goal is for red until the blue robot comes back.");
    expect(act(reopen(entryOf(fewer)), ["setRobotCount", 4]).state.game.goal).toEqual({ cell: 0, color: "blue" });
  });

  test("one tile can be changed, and the robots and the other corners' edits stay", () => {
    const oneTile = ["layTiles", [undefined, 3, undefined, undefined]];
    expect(positionText(loaded(TABLE, oneTile).state)).toBe("0365+42+2E21BD0F+93");
    const edit = ["toggleWall", 0xe2, 0];
    expect(loaded(TABLE, edit, oneTile).state.game).toEqual(loaded(TABLE, oneTile, edit).state.game);
  });

  test.each([1, 2, 3, 4, 5])("a deal keeps %i robots, the rules, and the choice of diagonals", (count) => {
    for (let seed = 0; seed < 6; seed++) {
      const isOn = seed % 2 === 0;
      const choices = [
        ["setRobotCount", count],
        ["setDiagonals", isOn],
        ["setRule", "mustRicochet", true],
      ];
      const { game, faces, withDiagonals } = loaded(TABLE, ...choices, ["deal", seed]).state;
      expect([game.robots.length, game.mustRicochet]).toEqual([count, true]);
      expect([withDiagonals, game.board.diagonals.size > 0, Math.max(...faces) >= 12]).toEqual([isOn, isOn, isOn]);
    }
  });

  test("a tile's picture has its own walls and no others", () => {
    for (let face = 0; face < 16; face++) {
      const whole = printedBoard([0, 0, 0, 0].with(face % 4, face)).board.walls;
      for (const [cell, sides] of loneFace(face, face % 4).board.walls.entries()) {
        if (cornerOf(cell) === face % 4) expect(sides & ~whole[cell]).toBe(0);
      }
    }
  });
});

describe("a pasted text", () => {
  test.each([
    ["D8F2+51+00FFBD0FC9+25", 13],
    ["CDEF+40+14FF0FF0+31", 3],
  ])("%s has the command's answer, and the page says why", (id, length) => {
    const { state } = loaded(id);
    expect(solutionOf(state.game)).toHaveLength(length);
    expect(describeSetup(state)).toContain("diagonals are off");
  });

  test.each([
    ["a link", `file:///pages/ricochet-robots.html${FINISHED}`],
    ["a link without its address", FINISHED],
    ["no-break spaces", CORNER.replaceAll(" ", "\u00a0")],
    ["CRLF and a rule", `${CORNER.replaceAll("\n", "\r\n")}\r\nmust ricochet\r\n`],
    ["facts", "dim(1..3). pos(red,1,1). target(red,3,3). length(2)."],
    ["an ID with diagonals", "Game ID: 6DFC+42+3672614C+42+diagonals"],
  ])("with %s is the game that the command reads", (_what, text) => {
    expect(formatJson(loaded(text).state.game)).toBe(formatJson(parseText(puzzle, text)));
  });

  test("keeps the rules if its format has no place for them", () => {
    const strict = loaded(CORNER, ["setRule", "mustRicochet", true]);
    expect(act(strict, ["load", "0765+42+2E21BD0F+93"]).state.game.mustRicochet).toBe(true);
    expect(act(strict, ["load", CORNER]).state.game.mustRicochet).toBe(false);
  });

  test("of several positions gives the first, and says so", () => {
    const { state, message } = loaded("0765+42+2E21BD0F+93\nCDEF+40+14FF0FF0+31");
    expect([positionText(state), message]).toEqual(["0765+42+2E21BD0F+93", "This is the first of 2 positions."]);
  });
});

describe("a round", () => {
  test("ends with a comparison, and takes no more moves", () => {
    const session = answered(loaded(FINISHED));
    expect(status(session)).toBe("Solved in 7; the best is 6.");
    expect(describeScore(session.state, 6)).toBe("Round 1 of 17 · 1 solved in 7 moves, best 6");
    expect(act(session, ["move", { robot: "green", direction: "up" }]).state).toEqual(session.state);
  });

  test("leaves the robots where the player did, or where the solution does if the player gave up", () => {
    const best = solutionOf(parseLink(FINISHED).game);
    const next = ["nextRound", 0, best];
    expect(positionText(loaded(FINISHED, ["solve"], next).state)).toContain("+04E4B116EC+");
    const givenUp = loaded(FINISHED, ["restart"], ["solve"], next).state;
    expect(positionText(givenUp)).toContain("+04E4F116EC+");
    expect(describeScore(givenUp)).toBe("Round 2 of 17 · none solved");
  });

  test("has each goal once in a game, which then begins again", () => {
    let session = answered(loaded(FINISHED));
    const goals = new Set();
    for (let round = 1; round <= 17; round++) {
      goals.add(session.state.game.goal.cell);
      expect(describeScore(session.state)).toContain(`Round ${round} of 17`);
      session = act(session, ["nextRound", round]);
    }
    expect(goals.size).toBe(17);
    expect(status(session)).toBe("A new game. The last one: 1 solved in 7 moves, best 6.");
    expect([describeScore(session.state), isFinished(session.state)]).toEqual(["Round 1 of 17", false]);
  });

  test("that was left before its best was known gets it once the solver has it", () => {
    const hurried = reopen(entryOf(loaded(FINISHED, ["nextRound", 0])));
    expect(describeScore(hurried.state)).toMatch(/best 0\+$/);
    const patient = answered(undo(hurried));
    for (const { state } of [redo(patient), visit(patient, entryOf(hurried))]) {
      expect(describeScore(state)).toMatch(/best 6$/);
    }
  });

  test("shows progress while the other solutions are found", () => {
    const session = answered(loaded(FINISHED, ["solve"]));
    const busy = hear(session, findings(session).question, { progress: { states: 1500, depth: 6 } });
    expect(status(busy)).toBe("The best is 6 moves. Finding others… 1,500 positions so far.");
  });

  test("forgets a cancelled request, and its message at the next action", () => {
    const playing = loaded(CORNER, ["enter", "playing"]);
    const cancelled = halt(act(playing, ["solve"]), "Cancelled.");
    expect(cancelled).toMatchObject({ state: playing.state, past: playing.past, message: "Cancelled." });
    expect(status(act(cancelled, ["choose", "blue"]))).toBe("Bring the red robot to the goal.");
    expect(status(act(cancelled, ["solve"]))).toBe("Solving…");
  });
});

describe("a link", () => {
  test("with only the fields of the first release opens whole", () => {
    const link =
      "#v=1&position=BEC9%2B53%2B5F538FABE7%2BB9%2Bdiagonals&tiles=bec9&mustRicochet=1&noRebounds=1&moves=SrSrSuGl";
    const { game, faces, moves, mode, withDiagonals } = parseLink(link);
    expect(game).toEqual({
      ...parseText(puzzle, "BEC9+53+5F538FABE7+B9+diagonals"),
      mustRicochet: true,
      noRebounds: true,
    });
    expect([faces, moves.length, mode, withDiagonals]).toEqual([[11, 14, 12, 9], 4, "playing", true]);
  });

  test("with the later fields of version 1 opens whole", () => {
    const fields =
      "diagonals=off&removed=Y15S189&rounds=22-7-6.94.5-3.6-0-0&moves=Ru&mode=setup&tool=walls&robot=G&cursor=17&hints=2";
    const link = `#v=1&tiles=0765&${fields}&position=0765%2B32%2B2E21BD%2B93`;
    expect(formatLink(parseLink(link))).toBe(link);
  });

  test("that is damaged and reloaded leaves the steps of the entry before it", () => {
    const edited = undo(loaded(CORNER, ["placeGoal", 1], ["placeGoal", 2]));
    const { past, future } = visit(firstSession(1), entryOf(edited));
    expect([past.slice(0, -1), future]).toEqual([edited.past, edited.future]);
  });

  test("that comes without a history has its moves to undo", () => {
    const state = parseLink(FINISHED);
    expect(undo(reopen({ link: FINISHED })).state.moves).toEqual(state.moves.slice(0, 6));
  });

  test.each([
    "moves=Rl",
    "moves=Gr",
    "moves=R",
    "removed=R1",
    "removed=G6",
    "rounds=6-1",
    "rounds=1-2-3-4",
    "pending=1-5",
    "goalOwner=R",
    "needsGoal=1",
    "mode=x",
    "tool=x",
    "robot=G",
    "cursor=6",
    "hints=4",
    "solution=0-0",
  ])("with %s is refused", (field) => {
    const link = `#v=1&${field}&${new URLSearchParams({ position: CORNER })}`;
    expect(() => parseLink(link)).toThrow(`its field "${field.split("=")[0]}" is damaged`);
  });

  test("that is cut off anywhere is refused", () => {
    const link = formatLink(loaded(FINISHED, ["nextRound", 0], ["takeHint"]).state);
    for (let length = 1; length < link.length; length++) {
      expect(() => parseLink(link.slice(0, length))).toThrow("the link cannot be read");
    }
  });
});
