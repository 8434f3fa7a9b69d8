// Runs in the browser: plays the game's own sound code into an OfflineAudioContext, with every volume at full.
import { LakeSounds } from '@/audio/lake/LakeSounds';
import { COMPLETE, soundOfTouch } from '@/audio/sounds/midnight';
import { UPGRADE } from '@/audio/sounds/outcomes';
import { SHORE } from '@/audio/sounds/places';
import { Soundscape, TICK_SECONDS } from '@/audio/Soundscape';
import { waterOf } from '@/waters';
import { sceneDepthOf } from '@/waters/column';

const FULL = { muted: false, masterVolume: 1, effectsVolume: 1, ambienceVolume: 1, musicVolume: 1 };
const FIGHT = {
  tension: 30,
  reeling: true,
  beat: 'rest',
  move: 'run',
  beatTime: 0.5,
  beatLength: 1.5,
  heading: 0,
  payingOut: 0,
  course: {},
  fish: { weightKg: 400 },
};

/**
 * Renders one take, on the shore if it has no `tier`. Each step of its `script` happens `at` so many seconds, and may hold
 * `events`, an `upgrade`, a carving's `touch`, the `ending`, and changes to `fight`, `descent`, `depthM`, `sanity`, the shadow's `nearness`, `speed`, `anchored`, `dread` and `paused`.
 */
export async function render({ seconds, sampleRate, tier, volumes, script = [] }) {
  const context = new OfflineAudioContext(2, seconds * sampleRate, sampleRate);
  const soundscape = new Soundscape(context, 1);
  const lake = tier && new LakeSounds(soundscape);
  const state = {
    fight: null,
    descent: null,
    depthM: 0,
    sanity: 100,
    speed: 0,
    anchored: false,
    dread: 'full',
    paused: false,
  };
  if (!lake) soundscape.enter(SHORE);

  function tick(count) {
    const steps = script.filter(({ at }) => Math.round(at / TICK_SECONDS) === count);
    const { fight, descent, depthM, sanity, speed, anchored, dread, paused } = Object.assign(state, ...steps);
    const water = waterOf(tier ?? 1);
    const world = {
      water,
      line: fight
        ? { state: 'fighting', fight: { ...FIGHT, ...fight } }
        : descent
          ? { state: 'sinking', descent }
          : { state: 'stowed' },
      lure: { x: 0, z: 0, depth: sceneDepthOf(water, depthM) },
      plane: { x: 0, z: 0, right: 0 },
      encounter: null,
      angler: { speed },
      skiff: { anchored },
      outing: { sanity },
      night: { shadow: state.nearness ? { stage: 'rising', nearness: state.nearness } : null },
    };
    soundscape.mixer.set({ ...FULL, ...volumes }, paused);
    if (lake) lake.follow(world, dread, paused);
    for (const { events = [], upgrade, touch, ending } of steps) {
      for (const event of events) lake.hear(event, world);
      if (upgrade) soundscape.play(UPGRADE);
      if (touch) soundscape.play(soundOfTouch(touch));
      if (ending) soundscape.play(COMPLETE);
    }
    soundscape.tick();
  }

  tick(0);
  for (let count = 1; (count + 0.5) * TICK_SECONDS < seconds; count++)
    context.suspend(count * TICK_SECONDS).then(() => {
      tick(count);
      return context.resume();
    });
  const sound = await context.startRendering();
  return Promise.all([0, 1].map((channel) => toBase64(sound.getChannelData(channel))));
}

function toBase64(samples) {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result.split(',')[1])));
}
