/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20000];

/** The speed to begin with is the slowest that ends the replay within this many seconds. */
const MAX_DEFAULT_SECONDS = 20;

/** A replay's clock. Time is counted in steps, and is a whole number whenever it stands still. */
export class Playback {
  time = 0;
  playing = false;
  speed: number;
  readonly steps: number;

  constructor(steps: number) {
    this.steps = steps;
    this.speed = SPEEDS.find((speed) => speed >= 2 && steps / speed <= MAX_DEFAULT_SECONDS) ?? Math.max(...SPEEDS);
  }

  /** The step that is under way, or has just been made. */
  get step(): number {
    return Math.ceil(this.time);
  }

  toggle(): void {
    if (this.playing) {
      this.seek(this.step);
    } else {
      if (this.time === this.steps) this.time = 0;
      this.playing = true;
    }
  }

  seek(step: number): void {
    this.playing = false;
    this.time = Math.min(Math.max(step, 0), this.steps);
  }

  shiftSpeed(notches: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + notches] ?? this.speed;
  }

  advance(seconds: number): void {
    if (!this.playing) return;
    this.time += seconds * this.speed;
    if (this.time >= this.steps) this.seek(this.steps);
  }
}
