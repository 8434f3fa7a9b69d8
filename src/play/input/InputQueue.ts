import type { Command } from '@/game/world';

/** `x` is to the right of the screen and `y` up it, together no longer than 1. */
export type Signal =
  | { kind: 'button'; down: boolean }
  | { kind: 'stick'; x: number; y: number }
  | { kind: 'side'; x: number }
  | { kind: 'command'; command: Command };

/**
 * Holds what the devices said until the step in which they said it. A slow frame runs many steps at once,
 * and without this a whole tap could fall between two of them.
 */
export class InputQueue {
  readonly stick = { x: 0, y: 0 };
  /** A direction for the line alone, which never steers the angler. */
  side = 0;
  button = false;
  command: Command | null = null;
  private waiting: { signal: Signal; at: number }[] = [];

  /** `at` is in milliseconds, on the clock of `performance.now()`. */
  push(signal: Signal, at: number): void {
    this.waiting.push({ signal, at });
  }

  /** Takes up what had happened by `at`. Stops after a press, a release or a command, so that a step sees each. */
  advanceTo(at: number): void {
    this.command = null;
    while (this.waiting.length > 0 && this.waiting[0].at <= at) {
      const [{ signal }] = this.waiting.splice(0, 1);
      if (signal.kind === 'stick') {
        this.stick.x = signal.x;
        this.stick.y = signal.y;
        continue;
      }
      if (signal.kind === 'side') {
        this.side = signal.x;
        continue;
      }
      if (signal.kind === 'button') this.button = signal.down;
      else this.command = signal.command;
      return;
    }
  }

  letGo(): void {
    this.stick.x = this.stick.y = this.side = 0;
    this.button = false;
    this.waiting = [{ signal: { kind: 'command', command: { kind: 'letGo' } }, at: -Infinity }];
  }
}
