import { create } from 'zustand';

export type Hand = 'keys' | 'touch';

/** How she last played, so that prompts name a control that she has. */
export const useHand = create<Hand>(() => (matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys'));

addEventListener('keydown', () => useHand.setState('keys'));
addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && useHand.setState('touch'));
