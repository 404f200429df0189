// The mode in which the board, the robots, the goal and the rules are set.

import { bindCommands, byId, setText } from "@switchback/pictures/browser";
import type { Random } from "@switchback/puzzle";
import { robotLetter } from "../formats/letters.ts";
import { deal } from "../generate.ts";
import { type Cell, COLOR_NAMES, COLORS, type Color, DOWN, LEFT, pointOf, RIGHT, SIDES, UP } from "../rules/game.ts";
import {
  withDiagonalCycled,
  withGame,
  withGoalAt,
  withPrintedDiagonals,
  withRobotAt,
  withRobotCount,
  withSize,
  withTiles,
  withWallToggled,
} from "./edits.ts";
import type { Mode, Page } from "./mode.ts";
import { positionText, type Round, readRound } from "./round.ts";
import type { Place } from "./stage.ts";
import { pickTiles } from "./tile-picker.ts";

const ADVICE: Record<string, string> = {
  goal: "Drag the robots, and tap the goal.",
  walls: "Tap near a cell's side to add or remove a wall.",
  diagonal: "Tap a cell for a diagonal, again to turn it, and again to remove it.",
};

const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);
const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);

export class Setup implements Mode {
  readonly #page: Page;
  /** The cell that the keys work on, once one has been pressed. */
  #cursor: Cell | undefined;

  constructor(page: Page, random: Random) {
    this.#page = page;
    select("tool").append(...COLORS.slice(0, 4).map((color) => new Option(`A ${color} diagonal`, color)));
    this.#bindButtons(random);
    this.#bindFields();
    this.#bindKeys();
  }

  reset(): void {
    if (this.#cursor !== undefined && this.#cursor >= this.#page.round.game.board.walls.length) this.#cursor = 0;
  }

  show(): string {
    const { round, stage } = this.#page;
    const { robots, goal, board, mustRicochet, noRebounds } = round.game;
    stage.draw(round, { cursor: this.#cursor });
    select("robot-count").value = String(robots.length);
    select("goal-robot").replaceChildren(
      ...[...robots.map(({ color }) => color), "any"].map((color) => new Option(color)),
    );
    select("goal-robot").value = goal.color;
    input("must-ricochet").checked = mustRicochet;
    input("no-rebounds").checked = noRebounds;
    if (this.#cursor === undefined) return ADVICE[select("tool").value] ?? ADVICE.diagonal;
    const [x, y] = pointOf(board, this.#cursor);
    return `Column ${x + 1}, row ${y + 1}. Enter taps it, a robot's letter puts it here, and I J M L set its walls.`;
  }

  tap(place: Place): void {
    const cell = this.#page.stage.cellAt(place);
    if (cell === undefined) return;
    this.#cursor = undefined;
    if (select("tool").value !== "walls") {
      this.#mark(cell);
      return;
    }
    const [x, y] = place.map((axis) => (axis % 1) - 0.5);
    const side = Math.abs(x) > Math.abs(y) ? (x > 0 ? RIGHT : LEFT) : y > 0 ? DOWN : UP;
    this.#edit((round) => withWallToggled(round, cell, side));
  }

  drag(robot: Color, place: Place): void {
    this.#page.stage.hold(robot, place);
  }

  drop(robot: Color, _from: Place, to: Place | undefined): void {
    const cell = to && this.#page.stage.cellAt(to);
    this.#edit((round) => (cell === undefined ? round : withRobotAt(round, robot, cell)));
  }

  #edit(change: (round: Round) => Round): void {
    this.#page.update(() => change(this.#page.round));
  }

  #mark(cell: Cell): void {
    const color = COLORS.find((each) => each === select("tool").value);
    this.#edit((round) => (color ? withDiagonalCycled(round, cell, color) : withGoalAt(round, cell)));
  }

  #bindButtons(random: Random): void {
    const page = this.#page;
    const withDiagonals = (): boolean => input("diagonals").checked;
    const dialog = (name: string): HTMLDialogElement => byId(`${name}-dialog`, HTMLDialogElement);
    const text = byId("position", HTMLTextAreaElement);
    const onClick = (id: string, run: () => void): void => byId(id, HTMLButtonElement).addEventListener("click", run);
    /** A fault stays in the dialog, beside what the user typed. */
    const submit = (name: string, change: () => Round): void => {
      try {
        const round = change();
        dialog(name).close();
        page.update(() => round);
      } catch (error) {
        setText(byId(`${name}-message`, HTMLElement), (error as Error).message);
      }
    };
    const open = (name: string): void => {
      setText(byId(`${name}-message`, HTMLElement), "");
      dialog(name).showModal();
    };

    onClick("tiles", () =>
      pickTiles(withDiagonals(), (faces) => this.#edit((round) => withTiles(round, faces, withDiagonals()))),
    );
    onClick("deal", () => {
      const { mustRicochet, noRebounds } = page.round.game;
      this.#edit(() => withGame(readRound(deal(random, 1, withDiagonals()), false), { mustRicochet, noRebounds }));
    });
    onClick("blank", () => open("blank"));
    onClick("make-blank", () =>
      submit("blank", () => withSize(page.round, input("width").valueAsNumber, input("height").valueAsNumber)),
    );
    onClick("text", () => {
      text.value = positionText(page.round);
      open("text");
      text.select();
    });
    onClick("load", () => submit("text", () => readRound(text.value, withDiagonals())));
    onClick("copy", () => {
      text.select();
      // The clipboard API is missing on a page that was opened from a file on some phones.
      setText(byId("text-message", HTMLElement), document.execCommand("copy") ? "Copied." : "Copy the selected text.");
    });
  }

  #bindFields(): void {
    const onChange = (id: string, change: (round: Round) => Round): void =>
      byId(id, HTMLElement).addEventListener("change", () => this.#edit(change));
    select("tool").addEventListener("change", () => this.#page.say(""));
    onChange("robot-count", (round) => withRobotCount(round, Number(select("robot-count").value)));
    onChange("goal-robot", (round) => {
      const color = COLOR_NAMES.find((each) => each === select("goal-robot").value) ?? "any";
      return withGame(round, { goal: { ...round.game.goal, color } });
    });
    onChange("must-ricochet", (round) => withGame(round, { mustRicochet: input("must-ricochet").checked }));
    onChange("no-rebounds", (round) => withGame(round, { noRebounds: input("no-rebounds").checked }));
    onChange("diagonals", (round) => withPrintedDiagonals(round, input("diagonals").checked));
  }

  #bindKeys(): void {
    const cell = (): Cell => this.#cursor ?? 0;
    const moveCursor = (dx: number, dy: number): void => {
      const { board } = this.#page.round.game;
      const [x, y] = pointOf(board, cell());
      this.#cursor = this.#page.stage.cellAt([x + dx, y + dy]) ?? cell();
      this.#page.say("");
    };
    const commands = [
      { keys: ["arrowup"], run: () => moveCursor(0, -1) },
      { keys: ["arrowright"], run: () => moveCursor(1, 0) },
      { keys: ["arrowdown"], run: () => moveCursor(0, 1) },
      { keys: ["arrowleft"], run: () => moveCursor(-1, 0) },
      { keys: ["enter"], run: () => this.#mark(cell()) },
      ...SIDES.map((side) => ({
        keys: ["ilmj"[side]],
        run: () => this.#edit((round) => withWallToggled(round, cell(), side)),
      })),
      ...COLOR_NAMES.map((color) => ({
        keys: [robotLetter(color).toLowerCase()],
        run: () => this.#edit((round) => withRobotAt(round, color, cell())),
      })),
    ];
    const when = (): boolean => this.#page.mode === "setup" && !(document.activeElement instanceof HTMLSelectElement);
    bindCommands(
      commands.map((command) => ({ ...command, when })),
      () => undefined,
    );
  }
}
