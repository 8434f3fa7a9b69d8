import { hasFishOn } from '@/game/line/state';
import type { Command } from '@/game/world';
import type { Point } from '@/waters/types';
import type { Session } from '../Session';
import { isCountingIn, startCountIn, stopCountIn } from '../stores/countIn';
import { isHeld } from '../stores/pause';
import type { Signal } from './InputQueue';
import { isLineOut } from './lineOut';

/** Of those that are steering, the first has its way, so a pad's drifting stick never overrides the keys. */
const DEVICES = ['keyboard', 'pointer', 'gamepad'] as const;

type Device = (typeof DEVICES)[number];

/** With a line out, the scene is a button too. */
type Presser = Device | 'scene';

/** What the player's hands are doing, whether or not the game is running, on its way to the session's queue. */
export class Controls {
  /** Finds the water under a point of the screen. The 3D scene lends it while it is drawn. */
  private waterAt: ((x: number, y: number) => Point | null) | null = null;
  private readonly holdingButton = new Set<Presser>();
  private readonly sides = { thumb: 0, mouse: 0 };
  private readonly sticks = { keyboard: { x: 0, y: 0 }, pointer: { x: 0, y: 0 }, gamepad: { x: 0, y: 0 } };

  constructor(private readonly session: Session) {}

  /** The one fishing button. It is down while any device holds it. `at` is the event's `timeStamp`. */
  setButton(device: Presser, down: boolean, at: number): void {
    const { holdingButton } = this;
    if (down) holdingButton.add(device);
    else if (!holdingButton.delete(device)) return;
    if (!isCountingIn()) return this.send({ kind: 'button', down: holdingButton.size > 0 }, at);
    this.session.resumeWith(down ? 'pressed' : holdingButton.size > 0 ? 'down' : 'up');
    if (down) stopCountIn();
  }

  /** The button went down before the lake could hear it. That winds the lure or reels a fish, but it neither casts nor ends a count. */
  findButtonDown(device: Presser): void {
    if (this.holdingButton.has(device)) return;
    this.holdingButton.add(device);
    if (isLineOut(this.session.world) && !isHeld()) this.session.resumeWith('down');
  }

  /** `x` is to the right of the screen and `y` up it. */
  setStick(device: Device, x: number, y: number, at: number): void {
    const stick = this.sticks[device];
    if (stick.x === x && stick.y === y) return;
    stick.x = x;
    stick.y = y;
    this.sendStick(at);
  }

  /** Swims the lure or leans, from -1 for the screen's left to 1, and does nothing while the line is in. */
  setSide(source: 'thumb' | 'mouse', x: number, at: number): void {
    if (this.sides[source] === x) return;
    this.sides[source] = x;
    this.sendSide(at);
  }

  sendCommand(command: Command): void {
    // The anchor and the Knife show that the player is ready. A click on the water may only be bringing the window forward.
    if (command.kind === 'context' || command.kind === 'cut') stopCountIn();
    if (!isCountingIn()) this.send({ kind: 'command', command }, performance.now());
  }

  /** Until the returned function is called, clicks on the scene find the water by `waterAt`. */
  pickWaterBy(waterAt: (x: number, y: number) => Point | null): () => void {
    this.waterAt = waterAt;
    return () => void (this.waterAt = null);
  }

  /** Steers for the water under a click on the 3D view, in CSS pixels from the viewport's corner. */
  goToScreenPoint(x: number, y: number): void {
    const point = this.waterAt?.(x, y);
    if (point) this.sendCommand({ kind: 'goTo', x: point.x, z: point.z });
  }

  /** For a device whose release will not be heard. */
  letGo(device: Device): void {
    this.setButton(device, false, performance.now());
    this.setStick(device, 0, 0, performance.now());
  }

  /** The game has begun to wait. */
  suspend(): void {
    stopCountIn();
    this.session.queue.letGo();
  }

  /** The game runs again: after a count if a fish is on, and with whatever is already held. */
  resume(): void {
    this.sendStick(performance.now());
    this.sendSide(performance.now());
    if (!isLineOut(this.session.world)) return;
    if (hasFishOn(this.session.world)) startCountIn();
    this.session.resumeWith(this.holdingButton.size > 0 ? 'down' : 'up');
  }

  /** The lake has closed. Each device says afresh what it holds when the lake opens again. */
  forget(): void {
    for (const device of DEVICES) this.letGo(device);
    this.sides.thumb = this.sides.mouse = 0;
    this.suspend();
  }

  /** The queue is in order, so a stamp from a clock that runs ahead would hold up everything behind it. */
  private send(signal: Signal, at: number): void {
    if (!isHeld()) this.session.queue.push(signal, Math.min(at, performance.now()));
  }

  private sendSide(at: number): void {
    this.send({ kind: 'side', x: this.sides.thumb || this.sides.mouse }, at);
  }

  private sendStick(at: number): void {
    const { sticks } = this;
    const { x, y } = sticks[DEVICES.find((device) => sticks[device].x || sticks[device].y) ?? 'keyboard'];
    const length = Math.max(Math.hypot(x, y), 1);
    this.send({ kind: 'stick', x: x / length, y: y / length }, at);
  }
}
