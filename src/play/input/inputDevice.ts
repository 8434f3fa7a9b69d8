import { create } from 'zustand';

export type InputDevice = 'keys' | 'touch' | 'gamepad';

/** How the player last played, so that prompts name a control that is at hand. */
export const useInputDevice = create<InputDevice>(() =>
  matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys',
);

export function watchInputDevice(): void {
  // A gamepad's Escape has no code.
  addEventListener('keydown', ({ code }) => code !== '' && useInputDevice.setState('keys'));
  addEventListener('pointerdown', ({ pointerType }) =>
    useInputDevice.setState(pointerType === 'mouse' ? 'keys' : 'touch'),
  );
}
