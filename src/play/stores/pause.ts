import { create } from 'zustand';

/** How many things (a menu, a window without focus) are keeping the game waiting. */
export const useHolds = create<number>(() => 0);

export const isHeld = (): boolean => useHolds.getState() > 0;

/** Pauses the game until the returned function is called. */
export function holdPlay(): () => void {
  useHolds.setState((holds) => holds + 1);
  return () => useHolds.setState((holds) => holds - 1);
}
