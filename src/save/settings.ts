import * as v from 'valibot';
import { create } from 'zustand';
import { createJSONStorage, persist, type StateStorage } from 'zustand/middleware';
import { areSound, DEFAULT_KEYS, withEveryAction } from './keys';
import { loadSave } from './load';
import { readText, RETRY_MS, SAVE_KEY, writeMakingRoom, writeText } from './storage';

const QUALITY_CHOICES = ['auto', 'high', 'medium', 'low', 'chart'] as const;

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** What Auto has found that a renderer can hold, and when it last had to come down a level. */
const foundPace = v.object({
  renderer: v.string(),
  level: v.picklist(['high', 'medium', 'low']),
  step: v.pipe(v.number(), v.integer(), v.minValue(0)),
  fellAt: v.number(),
});

const settingsSchema = v.looseObject({
  quality: v.fallback(v.picklist(QUALITY_CHOICES), 'auto'),
  foundPace: v.fallback(v.nullable(foundPace), null),
  frameRate: v.fallback(v.picklist(['near60', 'display']), 'near60'),
  motion: v.fallback(v.picklist(['system', 'reduced', 'full']), 'system'),
  dread: v.fallback(v.picklist(['full', 'reduced']), 'full'),
  muted: v.fallback(v.boolean(), false),
  masterVolume: v.fallback(volume, 0.9),
  effectsVolume: v.fallback(volume, 1),
  ambienceVolume: v.fallback(volume, 0.9),
  musicVolume: v.fallback(volume, 0.8),
  reel: v.fallback(v.picklist(['hold', 'toggle']), 'hold'),
  assist: v.fallback(v.picklist(['off', 'on']), 'off'),
  vibration: v.fallback(v.picklist(['on', 'off']), 'on'),
  keys: v.fallback(
    v.pipe(v.record(v.string(), v.string()), v.transform(withEveryAction), v.check(areSound)),
    DEFAULT_KEYS,
  ),
  units: v.fallback(v.picklist(['metric', 'imperial']), 'metric'),
  wisp: v.fallback(v.picklist(['speaks', 'silent']), 'speaks'),
  cues: v.fallback(v.picklist(['shrink', 'words']), 'shrink'),
  /** For each lesson, how many times the player has met it or done it well, since it last cost a fish. */
  practice: v.fallback(v.record(v.string(), v.number()), {}),
  controlsDismissed: v.fallback(v.boolean(), false),
  /** A milestone of species reached in a browser that has not promised to keep the save, until it has been read. */
  exportReminder: v.fallback(v.nullable(v.number()), null),
  safariWarningDismissed: v.fallback(v.boolean(), false),
  importOfferDismissed: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

const SETTINGS_KEY = 'cast-into-the-deep/settings';
const DEFAULTS = v.parse(settingsSchema, {});

/** The settings as they would be stored, while storage refuses them. They still hold for this visit. */
export const useUnsavedSettings = create<string | null>(() => null);

let retry: ReturnType<typeof setTimeout> | undefined;
let isNoting = false;

/** The backup may be the only good copy of the progress, and then it does not give way to a setting. */
function isBackupSpare(): boolean {
  const found = loadSave();
  return found?.key === SAVE_KEY && !found.damage;
}

/** Keeps trying until it has. */
export function storeSettings(text = useUnsavedSettings.getState()): void {
  clearTimeout(retry);
  if (text === null) return;
  const isStored =
    writeText(SETTINGS_KEY, text) || (isBackupSpare() && writeMakingRoom([[SETTINGS_KEY, text]]));
  useUnsavedSettings.setState(isStored ? null : text, true);
  if (!isStored) retry = setTimeout(() => storeSettings(), RETRY_MS);
}

const retryingStorage: StateStorage = {
  getItem: (key) => useUnsavedSettings.getState() ?? readText(key),
  removeItem: (key) => writeText(key, null),
  setItem: (key, text) =>
    isNoting && useUnsavedSettings.getState() === null ? writeText(key, text) : storeSettings(text),
};

export const useSettings = create<Settings>()(
  persist(() => DEFAULTS, {
    name: SETTINGS_KEY,
    version: 1,
    storage: createJSONStorage(() => retryingStorage),
    skipHydration: true,
    merge: (stored) => v.parse(v.fallback(settingsSchema, DEFAULTS), stored),
  }),
);

/**
 * Keeps what the game has noted by itself. The player chose none of it, so if storage refuses it, it only lasts for
 * the visit: nothing is marked unsaved, and the backup does not give way.
 */
export function noteInSettings(
  notes: Partial<Pick<Settings, 'foundPace' | 'practice' | 'exportReminder'>>,
): void {
  isNoting = true;
  try {
    useSettings.setState(notes);
  } finally {
    isNoting = false;
  }
}

export function startSettings(): void {
  void useSettings.persist.rehydrate();
  // Every change writes them all, so each tab must take up what another has set.
  addEventListener('storage', ({ key }) => key === SETTINGS_KEY && useSettings.persist.rehydrate());
  // A page that comes back through the history has heard nothing while it was away.
  addEventListener('pageshow', ({ persisted }) => persisted && useSettings.persist.rehydrate());
}

export const isDreadGentle = (): boolean => useSettings.getState().dread === 'reduced';
