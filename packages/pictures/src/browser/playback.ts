/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20000];

/** A screen draws about 60 times a second. Up to this speed every step is drawn, even if that slows the replay. */
const MAX_UNSKIPPING_SPEED = 50;

export const skipsSteps = (speed: number): boolean => speed > MAX_UNSKIPPING_SPEED;

/** The speed to begin with is the slowest that ends the replay within this many seconds. */
const MAX_DEFAULT_SECONDS = 20;

/** A replay's clock. Time is counted in steps, and is a whole number whenever it stands still. */
export class Playback {
  time = 0;
  playing = false;
  speed: number;
  readonly steps: number;

  /** With `showsEveryStep`, even a long replay begins at a speed that skips nothing. */
  constructor(steps: number, showsEveryStep = false) {
    this.steps = steps;
    const fastest = showsEveryStep ? MAX_UNSKIPPING_SPEED : Math.max(...SPEEDS);
    const brisk = SPEEDS.find((speed) => speed >= 2 && steps / speed <= MAX_DEFAULT_SECONDS);
    this.speed = Math.min(brisk ?? fastest, fastest);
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

  /** Call it once for each time that the screen is drawn. */
  advance(seconds: number): void {
    if (!this.playing) return;
    const due = this.time + seconds * this.speed;
    this.time = skipsSteps(this.speed) ? due : Math.min(due, this.step + 1);
    if (this.time >= this.steps) this.seek(this.steps);
  }
}
