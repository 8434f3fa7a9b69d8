import { guardAgainstEviction } from './eviction';
import { startProgress } from './progress';
import { startSettings } from './settings';
import { guardUnsavedChanges } from './unsaved';

/** Fills the stores from storage and keeps them in step with it. Call it once, before anything reads them. */
export function startSave(): void {
  startSettings();
  startProgress();
  guardUnsavedChanges();
  guardAgainstEviction();
}
