import { create } from 'zustand';

export type Hand = 'keys' | 'touch' | 'gamepad';

/** How she last played, so that prompts name a control that she has. */
export const useHand = create<Hand>(() => (matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys'));

// A gamepad's Escape has no code.
addEventListener('keydown', ({ code }) => code !== '' && useHand.setState('keys'));
addEventListener('pointerdown', ({ pointerType }) =>
  useHand.setState(pointerType === 'mouse' ? 'keys' : 'touch'),
);
