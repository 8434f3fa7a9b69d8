import { onFrame } from '../loop';
import { useInputDevice } from './inputDevice';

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
/** A worn stick drifts past the dead zone, so it takes a push this firm to show that the pad is in the player's hands. */
const FIRM_PUSH = 0.5;
const FIRST_AXIS = { left: 0, right: 2 };

export type PadButton = (typeof BUTTONS)[number];

export interface PadListener {
  button(name: PadButton, down: boolean, at: number): void;
  /** Called each frame. `x` is to the right and `y` up. */
  stick(side: 'left' | 'right', x: number, y: number, seconds: number): void;
}

let listeners: readonly PadListener[] = [];
const down = BUTTONS.map(() => false);
const pushedFirmly = { left: false, right: false };
/** Those with the standard layout, as of the latest frame. */
let pads: Gamepad[] = [];
let usedIndex: number | undefined;
let leaveLoop: (() => void) | null = null;

/** The pad that was last pressed or pushed. */
export const currentPad = (): Gamepad | undefined => pads.find(({ index }) => index === usedIndex);

export const isPadDown = (name: PadButton): boolean => down[BUTTONS.indexOf(name)];

function takeUp(pad: Gamepad): void {
  usedIndex = pad.index;
  useInputDevice.setState('gamepad');
}

/** Pedals, wheels and pads that the browser does not know have no mapping: an axis may rest at one end, and a button be anything. */
const findPads = (): Gamepad[] =>
  navigator.getGamepads().filter((device): device is Gamepad => device !== null && device.mapping !== '');

function readButton(index: number, now: number): void {
  const pressing = pads.findLast(({ buttons }) => buttons[index]?.pressed);
  if ((pressing !== undefined) === down[index]) return;
  down[index] = !down[index];
  if (pressing) takeUp(pressing);
  for (const listener of listeners) listener.button(BUTTONS[index], down[index], now);
}

/** Of several pads, the one that is pushed farthest is heard. */
function readStick(side: 'left' | 'right', seconds: number): void {
  const axis = FIRST_AXIS[side];
  let pad: Gamepad | undefined;
  let push = useInputDevice.getState() === 'gamepad' ? DEAD_ZONE : FIRM_PUSH;
  for (const each of pads) {
    const reach = Math.hypot(each.axes[axis], each.axes[axis + 1]);
    if (reach > push) {
      pad = each;
      push = reach;
    }
  }
  if (pad && push > FIRM_PUSH && !pushedFirmly[side]) takeUp(pad);
  pushedFirmly[side] = push > FIRM_PUSH;
  const x = pad ? pad.axes[axis] : 0;
  const y = pad ? -pad.axes[axis + 1] : 0;
  for (const listener of listeners) listener.stick(side, x, y, seconds);
}

/** A pad that has been unplugged reads as one with nothing pressed, so nothing stays held. */
function poll(seconds: number, now: number): void {
  pads = findPads();
  for (let index = 0; index < BUTTONS.length; index++) readButton(index, now);
  readStick('left', seconds);
  readStick('right', seconds);
  if (pads.length > 0) return;
  leaveLoop?.();
  leaveLoop = null;
}

export function onPad(listener: PadListener): () => void {
  listeners = [...listeners, listener];
  return () => void (listeners = listeners.filter((each) => each !== listener));
}

/** Gamepads send no events, so they are read each frame, but only while one is connected. */
export function watchForPads(): void {
  addEventListener('gamepadconnected', () => (leaveLoop ??= onFrame('devices', poll)));
}
