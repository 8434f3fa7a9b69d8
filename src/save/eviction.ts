import { SPECIES_TOTAL } from '@/catalogue/tiers';
import { catchesIn, caughtOverall } from './collection';
import { useProgress } from './progress';
import { noteInSettings, useSettings } from './settings';

/** Numbers of species. */
const MILESTONES = [8, 16, 32, 64, 96, SPECIES_TOTAL];

/** Safari's engine, which every browser on an iPhone uses. Chromium's version of it has stood at 537 since they parted. */
export const isWebKit = (): boolean => /AppleWebKit\/6/.test(navigator.userAgent);

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** Asks the browser to keep the save, and notes each milestone that is reached without its promise. */
export function guardAgainstEviction(): void {
  let asked = false;
  // Firefox puts the question to the player, so it waits for a catch: there is then something to keep, and no fight.
  useProgress.subscribe(async ({ progress }, { progress: before }) => {
    if (catchesIn(progress) !== catchesIn(before) + 1) return;
    // There is no `navigator.storage` on a plain http address other than localhost.
    if (!asked) navigator.storage?.persist().catch(() => false);
    asked = true;

    const species = caughtOverall(progress);
    if (species === caughtOverall(before) || !MILESTONES.includes(species)) return;
    const promised = await navigator.storage?.persisted().catch(() => false);
    if (!promised) noteInSettings({ exportReminder: species });
  });
}

export function dismissExportReminder(): void {
  if (useSettings.getState().exportReminder !== null) useSettings.setState({ exportReminder: null });
}
