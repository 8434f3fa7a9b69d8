import { create } from 'zustand';

export type Hand = 'keys' | 'touch' | 'gamepad';

/** How she last played, so that prompts name a control that she has. */
export const useHand = create<Hand>(() => (matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys'));

addEventListener('keydown', ({ isTrusted }) => isTrusted && useHand.setState('keys'));
addEventListener('pointerdown', ({ pointerType }) =>
  useHand.setState(pointerType === 'mouse' ? 'keys' : 'touch'),
);
