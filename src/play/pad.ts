import { hypot } from '@/maths/scalar';
import { useHand } from './hand';
import { onFrame } from './loop';

/** In the order of the standard mapping, by their Xbox names. */
const BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'LS',
  'RS',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;
const DEAD_ZONE = 0.2;

export type PadButton = (typeof BUTTONS)[number];

export interface PadListener {
  button(name: PadButton, down: boolean, at: number): void;
  /** Called each frame. `x` is to the right and `y` up. */
  stick(side: 'left' | 'right', x: number, y: number, seconds: number): void;
}

let listeners: readonly PadListener[] = [];
const down = BUTTONS.map(() => false);
let leaveLoop: (() => void) | null = null;

export function currentPad(): Gamepad | undefined {
  if (!leaveLoop) return undefined;
  let latest: Gamepad | undefined;
  const pads = navigator.getGamepads();
  for (let i = 0; i < pads.length; i++) {
    const pad = pads[i];
    if (pad && pad.timestamp >= (latest?.timestamp ?? 0)) latest = pad;
  }
  return latest;
}

function readStick(side: 'left' | 'right', x: number, y: number, seconds: number): void {
  const live = Number(hypot(x, y) > DEAD_ZONE);
  if (live) useHand.setState('gamepad');
  for (let i = 0; i < listeners.length; i++) listeners[i].stick(side, x * live, -y * live, seconds);
}

/** A pad that has been unplugged reads as one with nothing pressed, so nothing stays held. */
function poll(seconds: number, now: number): void {
  const pad = currentPad();
  for (let index = 0; index < BUTTONS.length; index++) {
    const pressed = pad?.buttons[index]?.pressed ?? false;
    if (pressed === down[index]) continue;
    down[index] = pressed;
    if (pressed) useHand.setState('gamepad');
    for (const listener of listeners) listener.button(BUTTONS[index], pressed, now);
  }
  readStick('left', pad?.axes[0] ?? 0, pad?.axes[1] ?? 0, seconds);
  readStick('right', pad?.axes[2] ?? 0, pad?.axes[3] ?? 0, seconds);
  if (pad) return;
  leaveLoop?.();
  leaveLoop = null;
}

export function onPad(listener: PadListener): () => void {
  listeners = [...listeners, listener];
  return () => void (listeners = listeners.filter((each) => each !== listener));
}

// Gamepads send no events, so they are read each frame, but only while one is connected.
addEventListener('gamepadconnected', () => (leaveLoop ??= onFrame('devices', poll)));
