import * as v from 'valibot';
import { create } from 'zustand';
import { createJSONStorage, persist, type StateStorage } from 'zustand/middleware';
import { areSound, DEFAULT_KEYS, withEveryAction } from './keys';

const QUALITY_CHOICES = ['auto', 'high', 'medium', 'low', 'chart'] as const;

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const settingsSchema = v.looseObject({
  quality: v.fallback(v.picklist(QUALITY_CHOICES), 'auto'),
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
  /** For each of a fish's moves, how many times she has met it since it last beat her. */
  practice: v.fallback(v.record(v.string(), v.number()), {}),
  controlsDismissed: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

const SETTINGS_KEY = 'cast-into-the-deep/settings';
const DEFAULTS = v.parse(settingsSchema, {});

/** A setting that cannot be stored still holds for this visit; the save's notice reports the storage. */
const forgivingStorage: StateStorage = {
  getItem: (key) => localStorage.getItem(key),
  removeItem: (key) => localStorage.removeItem(key),
  setItem(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch {
      return;
    }
  },
};

export const useSettings = create<Settings>()(
  persist(() => DEFAULTS, {
    name: SETTINGS_KEY,
    version: 1,
    storage: createJSONStorage(() => forgivingStorage),
    merge: (stored) => v.parse(v.fallback(settingsSchema, DEFAULTS), stored),
  }),
);

// Every change writes them all, so each tab must take up what another has set.
addEventListener('storage', ({ key }) => key === SETTINGS_KEY && useSettings.persist.rehydrate());
