import { create } from 'zustand';

export type InputDevice = 'keys' | 'touch' | 'gamepad';

/** How the player last played, so that prompts name a control that is at hand. */
export const useInputDevice = create<InputDevice>(() =>
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys',
);

/** Whether the latest press was a mouse's. It shares the keys' prompts, except for working the line. */
export const useMouseInHand = create<boolean>(() => false);

export function watchInputDevice(): void {
  // A gamepad's Escape has no code.
  addEventListener('keydown', ({ code }) => {
    if (code !== '') useInputDevice.setState('keys');
    if (code !== 'Escape') useMouseInHand.setState(false);
  });
  addEventListener(
    'pointerdown',
    ({ pointerType }) => {
      useInputDevice.setState(pointerType === 'mouse' ? 'keys' : 'touch');
      useMouseInHand.setState(pointerType === 'mouse');
    },
    { capture: true },
  );
  useInputDevice.subscribe((device) => device === 'gamepad' && useMouseInHand.setState(false));
}
