import { useState } from 'react';
import { useStage } from '@/play/stores/stage';
import { visit } from '@/play/visit';
import { catchesIn, caughtOverall } from '@/save/collection';
import type { Damage } from '@/save/damage';
import { dismissExportReminder, isInstalled, isWebKit } from '@/save/eviction';
import { dismissDamage, useProgress } from '@/save/progress';
import type { Synced } from '@/save/SaveSync';
import { useSettings, useUnsavedSettings } from '@/save/settings';
import { unknownWords, useAddressFault } from '@/ui/addresses';
import { fetchUpdate, useUpdateWaiting } from '../update';
import { downloadDamaged, downloadNewer, exportSave } from './downloads';

export interface Notice {
  words: string;
  isFault?: boolean;
  /** Buttons, by their labels. */
  actions: Record<string, () => void>;
  offersImport?: boolean;
  dismiss: () => void;
}

/** Dismissing it lasts until its cause has ended and come back. */
function usePassingNotice(notice: Omit<Notice, 'dismiss'> | null): Notice | null {
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (dismissed && !notice) setDismissed(null);
  return notice && notice.words !== dismissed
    ? { ...notice, dismiss: () => setDismissed(notice.words) }
    : null;
}

function storageWords({ trouble, unsaved, damage }: Synced, settingsUnsaved: boolean): string | null {
  const cause = trouble === 'blocked' ? 'This browser is blocking storage' : 'This browser’s storage is full';
  const retry = 'The game keeps trying';
  if (unsaved) {
    const advice = `${retry}: export them before you close this tab`;
    return `Your latest catches and changes are not saved. ${cause}. ${advice}.`;
  }
  if (trouble === 'blocked')
    return `Fish that you catch cannot be saved. ${cause}. ${retry}, and you can play on.`;
  if (!settingsUnsaved || damage) return null;
  const refusal = 'this browser will not store them';
  return `Your fish are safe, but your latest settings are not saved: ${refusal}. ${retry}.`;
}

const RECOVERIES: Record<Damage['fellBackOn'], string> = {
  backup: 'You are playing from its last good backup',
  mending: 'It has been mended from its last good backup',
  salvage: 'There was no backup, and everything else in it is in play',
  nothing: 'There was no backup, so a new game has begun',
};

function damageNotice({ cause, text, fellBackOn, fishAreSafe }: Damage): Notice {
  const doubt =
    fellBackOn === 'nothing' ? 'Your fish could not be recovered.' : 'Some of your fish may be missing.';
  const verdict = fishAreSafe ? 'Your fish are safe.' : doubt;
  const kept = text === null ? '' : ', and the damaged save is kept';
  return {
    words: `${verdict} Your save was damaged: ${cause}. ${RECOVERIES[fellBackOn]}${kept}.`,
    isFault: true,
    actions: text === null ? {} : { 'Download it': () => downloadDamaged(text) },
    dismiss: dismissDamage,
  };
}

const NEWER_SAVE = {
  words:
    'Your fish are safe, in a save from a newer version of the game, which is left untouched. ' +
    'What you catch meanwhile is kept apart, and joins it once you update.',
  isFault: true,
  actions: { Update: fetchUpdate, Download: downloadNewer },
  offersImport: true,
};

const SAFARI_WARNING: Notice = {
  words:
    'Your fish are saved, but this browser deletes them after seven days away. To keep them, export a copy. ' +
    'Or add the game to your Home Screen or Dock, and import the copy there.',
  actions: {
    Export() {
      exportSave();
      SAFARI_WARNING.dismiss();
    },
  },
  dismiss: () => void useSettings.setState({ safariWarningDismissed: true }),
};

const IMPORT_OFFER: Notice = {
  words:
    'Any fish that you caught in your browser are still there: an installed copy can have a save of its own. ' +
    'Export them from Settings in the browser, and import them here.',
  actions: {},
  offersImport: true,
  dismiss: () => void useSettings.setState({ importOfferDismissed: true }),
};

const UPDATE_WAITING = {
  words:
    'A new version is ready. It waits until you have rested or left the lake, in every tab. ' +
    'Updating now keeps your fish, and begins a new outing.',
  actions: { Update: fetchUpdate },
};

function overrideWords(): string {
  const { quality, seed } = visit.refused;
  return [
    quality && `${unknownWords('quality', quality, false)} It may be high, medium, low or chart.`,
    seed && `${unknownWords('seed', seed, false)} It must be a whole number.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const useAddressNotice = (words: string | null): Notice | null =>
  usePassingNotice(words ? { words, actions: {} } : null);

const exportReminder = (species: number): Notice => ({
  words: `You have ${species} species. Export a copy, in case this browser clears its data.`,
  actions: { Export: exportSave },
  dismiss: dismissExportReminder,
});

/** The most pressing thing that the player has yet to read. The next shows once it is dismissed. */
export function useNotice(): Notice | null {
  const synced = useProgress();
  const words = storageWords(synced, useUnsavedSettings() !== null);
  const storage = usePassingNotice(
    words ? { words, isFault: true, actions: synced.trouble ? { Export: exportSave } : {} } : null,
  );
  const newer = usePassingNotice(synced.isInterim ? NEWER_SAVE : null);
  const update = usePassingNotice(useUpdateWaiting() && !synced.unsaved ? UPDATE_WAITING : null);
  const address = useAddressNotice(useAddressFault());
  const override = useAddressNotice(overrideWords());
  const safariWarningDismissed = useSettings((settings) => settings.safariWarningDismissed);
  const importOfferDismissed = useSettings((settings) => settings.importOfferDismissed);
  const milestone = useSettings((settings) => settings.exportReminder);
  const onLake = useStage(({ scene }) => scene === 'lake');

  const fault = storage ?? (synced.damage && damageNotice(synced.damage)) ?? newer ?? address ?? override;
  if (fault) return fault;
  const hasFish = catchesIn(synced.progress) > 0;
  if (hasFish && !synced.trouble && !safariWarningDismissed && isWebKit() && !isInstalled())
    return SAFARI_WARNING;
  if (!hasFish && !importOfferDismissed && isInstalled()) return IMPORT_OFFER;
  const species = caughtOverall(synced.progress);
  return update ?? (milestone && species >= milestone && !onLake ? exportReminder(species) : null);
}
