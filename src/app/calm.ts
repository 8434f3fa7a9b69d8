import { useProgress } from '@/save/progress';

/** Whether the page can reload unasked, and cost the player neither a fish, nor a change to the save, nor a choice half made. */
export async function isCalm(): Promise<boolean> {
  // If the game's code cannot be had, this tab has never run it.
  const fishing = await import('@/play/game').then(
    ({ isUnderWay }) => isUnderWay(),
    () => false,
  );
  return !fishing && !useProgress.getState().trouble && !document.querySelector('dialog[open]');
}
