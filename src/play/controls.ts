import type { Command } from '@/game/world';
import type { Point } from '@/waters/types';
import { hasFishOn, isCountingIn, startCountIn, stopCountIn } from './countIn';
import { game } from './game';
import type { Signal } from './inputQueue';
import { isHeld } from './pause';

/** Of those that are steering, the first has its way, so a pad's drifting stick never overrides the keys. */
const DEVICES = ['keyboard', 'pointer', 'gamepad'] as const;

export type Device = (typeof DEVICES)[number];

/** The 3D view sets this while it is drawn: it finds the water under a point of the screen. */
export const sight: { waterAt: ((x: number, y: number) => Point | null) | null } = { waterAt: null };

// What the player's hands are doing, whether or not the game is running.
const holdingButton = new Set<Device>();
const sticks = { keyboard: { x: 0, y: 0 }, pointer: { x: 0, y: 0 }, gamepad: { x: 0, y: 0 } };

/** The queue is in order, so a stamp from a clock that runs ahead would hold up everything behind it. */
function send(signal: Signal, at: number): void {
  if (!isHeld()) game.queue.push(signal, Math.min(at, performance.now()));
}

function sendStick(at: number): void {
  const { x, y } = sticks[DEVICES.find((device) => sticks[device].x || sticks[device].y) ?? 'keyboard'];
  const length = Math.max(Math.hypot(x, y), 1);
  send({ kind: 'stick', x: x / length, y: y / length }, at);
}

/** The one fishing button. It is down while any device holds it. `at` is the event's `timeStamp`. */
export function setButton(device: Device, down: boolean, at: number): void {
  if (down) holdingButton.add(device);
  else if (!holdingButton.delete(device)) return;
  if (!isCountingIn()) return send({ kind: 'button', down: holdingButton.size > 0 }, at);
  game.resumeWith(down ? 'pressed' : holdingButton.size > 0 ? 'down' : 'up');
  if (down) stopCountIn();
}

/** The button went down before the lake could hear it. That reels a fish, but it neither casts nor ends a count. */
export function findButtonDown(device: Device): void {
  if (holdingButton.has(device)) return;
  holdingButton.add(device);
  if (hasFishOn() && !isHeld()) game.resumeWith('down');
}

/** `x` is to the right of the screen and `y` up it. */
export function setStick(device: Device, x: number, y: number, at: number): void {
  const stick = sticks[device];
  if (stick.x === x && stick.y === y) return;
  stick.x = x;
  stick.y = y;
  sendStick(at);
}

export function sendCommand(command: Command): void {
  // The anchor and the Knife show that the player is ready. A click on the water may only be bringing the window forward.
  if (command.kind === 'context' || command.kind === 'cut') stopCountIn();
  if (!isCountingIn()) send({ kind: 'command', command }, performance.now());
}

/** Steers for the water under a click on the 3D view, in CSS pixels from the viewport's corner. */
export function goToScreenPoint(x: number, y: number): void {
  const place = sight.waterAt?.(x, y);
  if (place) sendCommand({ kind: 'goTo', x: place.x, z: place.z });
}

/** For a device whose release will not be heard. */
export function letGo(device: Device): void {
  setButton(device, false, performance.now());
  setStick(device, 0, 0, performance.now());
}

/** The game has begun to wait. */
export function suspendControls(): void {
  stopCountIn();
  game.queue.letGo();
}

/** The game runs again: after a count if a fish is on, and with whatever is already held. */
export function resumeControls(): void {
  sendStick(performance.now());
  if (!hasFishOn()) return;
  startCountIn();
  game.resumeWith(holdingButton.size > 0 ? 'down' : 'up');
}

/** The lake has closed. Each device says afresh what it holds when the lake opens again. */
export function forgetControls(): void {
  DEVICES.forEach(letGo);
  suspendControls();
}
