import type { Command } from '@/game/world';
import type { Point } from '@/waters/types';
import { game } from './game';
import type { Signal } from './inputQueue';
import { isHeld } from './pause';

export type Device = 'keyboard' | 'pointer' | 'gamepad';

/** The 3D view sets this while it is drawn: it finds the water under a point of the screen. */
export const sight: { waterAt: ((x: number, y: number) => Point | null) | null } = { waterAt: null };

const holdingButton = new Set<Device>();

function send(signal: Signal, at: number): void {
  if (!isHeld()) game.queue.push(signal, at);
}

/** The one fishing button. It is down while any device holds it. `at` is the event's `timeStamp`. */
export function setButton(device: Device, down: boolean, at: number): void {
  if (down && !isHeld()) holdingButton.add(device);
  else if (!holdingButton.delete(device)) return;
  send({ kind: 'button', down: holdingButton.size > 0 }, at);
}

/** `x` is to the right of the screen and `y` up it. */
export function setStick(x: number, y: number, at: number): void {
  const length = Math.max(Math.hypot(x, y), 1);
  send({ kind: 'stick', x: x / length, y: y / length }, at);
}

export const sendCommand = (command: Command): void => send({ kind: 'command', command }, performance.now());

/** Steers for the water under a click on the 3D view, in CSS pixels from the viewport's corner. */
export function goToScreenPoint(x: number, y: number): void {
  const place = sight.waterAt?.(x, y);
  if (place) sendCommand({ kind: 'goTo', x: place.x, z: place.z });
}

export function letGo(): void {
  holdingButton.clear();
  game.queue.letGo();
}
