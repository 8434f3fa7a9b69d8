import { useStage } from '@/play/stores/stage';
import { useProgress } from '@/save/progress';
import { hasUnsavedChanges } from '@/save/unsaved';
import { gameIfOpen } from './game';

/** Whether the picture can stop for a while, and cost the player no fish. */
export const isSafeToRebuild = async (): Promise<boolean> =>
  useStage.getState().scene !== 'lake' || !(await gameIfOpen())?.isUnderWay();

/** Whether the page can stop for a while, and cost the player neither a fish nor a choice half made. */
export async function isSafeToInterrupt(): Promise<boolean> {
  const game = await gameIfOpen();
  return !game?.isUnderWay() && !document.querySelector('dialog[open]');
}

/** Whether a reload that the player has asked for can go ahead. It costs the outing, and nothing more. */
export const isSafeToRestart = async (): Promise<boolean> =>
  (await isSafeToInterrupt()) && !hasUnsavedChanges();

/** Whether the page can reload unasked: the player is off the lake or has rested, and has read any report of damage. */
export async function isSafeToReload(): Promise<boolean> {
  const game = await gameIfOpen();
  if (!(await isSafeToRestart()) || useProgress.getState().damage) return false;
  return useStage.getState().scene !== 'lake' || !game?.hasOutingToLose();
}
