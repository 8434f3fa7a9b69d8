import { syncProgress, useProgress } from './progress';
import { storeSettings, useUnsavedSettings } from './settings';

/** Whether a change to the progress or the settings exists only in this tab. */
export const hasUnsavedChanges = (): boolean =>
  useProgress.getState().unsaved || useUnsavedSettings.getState() !== null;

export function useHasUnsavedChanges(): boolean {
  const progress = useProgress(({ unsaved }) => unsaved);
  const settings = useUnsavedSettings((text) => text !== null);
  return progress || settings;
}

function tryOnceMore(): void {
  if (useProgress.getState().trouble) syncProgress();
  storeSettings();
}

/** Has the browser ask before the player leaves anything unsaved behind. */
export function guardUnsavedChanges(): void {
  addEventListener('beforeunload', (event) => {
    tryOnceMore();
    if (hasUnsavedChanges()) event.preventDefault();
  });
  // Phones close a page without `beforeunload`.
  addEventListener('pagehide', tryOnceMore);
}
