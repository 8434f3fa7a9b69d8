import { SAMPLE_RATE } from '../../src/audio/synth/units.ts';
import { expect, test } from './fixtures.js';
import {
  between,
  colourGap,
  countStrokes,
  levelDb,
  loudestDb,
  peakDb,
  pitchHz,
  spectrogram,
} from './soundMeasures.js';
import { openStudio } from './studio.js';

const TIERS = [1, 2, 3, 4, 5, 6, 7, 8];
const BANDS = { release: [1250, 2700], hold: [230, 480] };
const TELLS = {
  run: { answer: 'release', strokes: 1 },
  jump: { answer: 'release', strokes: 3 },
  dive: { answer: 'hold', strokes: 1 },
  charge: { answer: 'hold', strokes: 3 },
};
const MOVES = Object.keys(TELLS);
const DEEPEST_M = [3, 10, 25, 50, 100, 200, 1000, 4000];
const SUITOR = { x: 0, z: 0, picky: true };
const TEMPTING = {
  twitch: {},
  noticed: { fish: SUITOR },
  nip: { fish: SUITOR },
  refused: { refusal: { fish: SUITOR } },
  bite: {},
};
const WHOLE = [30, 8000];
const TELL_SECONDS = 0.45;
/** The mixer has faded in by then. */
const START = 0.6;
const EFFECTS_ONLY = { ambienceVolume: 0, musicVolume: 0 };

const report = (name, values) =>
  console.log(`    ${name}: ${values.map((value) => value.toFixed(1)).join(', ')}`);

test.describe('rendered offline', () => {
  let studio;
  const heard = new Map();

  test.beforeAll(async ({ browser }) => {
    studio = await openStudio(browser, 'soundStudio.js');
  });
  test.afterAll(() => studio.close());

  async function render(take) {
    const channels = await studio.evaluate((take) => window.studio.render(take), {
      sampleRate: SAMPLE_RATE,
      ...take,
    });
    return channels.map((text) => new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer));
  }
  function hear(take) {
    const key = JSON.stringify(take);
    if (!heard.has(key)) heard.set(key, render(take).then(spectrogram));
    return heard.get(key);
  }
  const hearWater = (tier) => hear({ tier, seconds: 14, volumes: { musicVolume: 0 } });
  const hearBelow = (tier, depthM, seconds = 14) =>
    hear({ tier, seconds, volumes: { musicVolume: 0 }, script: [{ at: 0, descent: {}, depthM }] });
  const hearEffects = (seconds, script) => hear({ tier: 1, seconds, volumes: EFFECTS_ONLY, script });
  async function hearTell(move) {
    const frames = await hearEffects(1.2, [{ at: START, events: [{ kind: 'tell', move }] }]);
    return between(frames, START, START + TELL_SECONDS);
  }

  test('nothing clips with every sound at once, at full volume', async () => {
    const events = [
      ...[
        'cast',
        'splash',
        'bite',
        'hooked',
        'breach',
        'thrash',
        'turned',
        'spared',
        'arrived',
        'released',
        'rested',
      ].map((kind) => ({ kind })),
      ...['twitch', 'noticed', 'nip', 'refused'].map((kind) => ({ kind, ...TEMPTING[kind] })),
      ...MOVES.map((move) => ({ kind: 'tell', move })),
      ...['heldRun', 'heldJump', 'freedDive', 'lateStrike', 'noBite'].map((cause) => ({
        kind: 'lost',
        cause,
      })),
      ...[{ first: true }, { cursed: true }].map((fish) => ({ kind: 'landed', fish })),
    ];
    // The score is in mid-phrase when the fight, and all the rest, break in.
    const script = [
      { at: 0, sanity: 0, speed: 5 },
      {
        at: 3,
        events,
        upgrade: true,
        anchored: true,
        depthM: 5,
        fight: { tension: 99, beat: 'move', heading: 1, payingOut: 8 },
      },
    ];
    const peaks = [];
    for (const tier of [2, 6, 8]) peaks.push(peakDb(await render({ tier, seconds: 4.5, script })));
    report('peak dBFS in tiers 2, 6 and 8', peaks);
    expect(Math.max(...peaks)).toBeLessThan(-0.5);
    expect(Math.min(...peaks)).toBeGreaterThan(-9);
  });

  test('the altars and midnight are each heard over the water, and do not clip all together @slow', async () => {
    const steps = [
      ...['shadow', 'rising', 'sounding', 'guardians'].map((stage) => ({
        events: [{ kind: 'midnight', stage }],
      })),
      { touch: { outcome: 'woken' } },
      { ending: true },
    ];
    const levels = [];
    for (const step of steps)
      levels.push(loudestDb(await hearEffects(4.5, [{ at: START, ...step }]), WHOLE, TELL_SECONDS));
    const water = levelDb(await hearWater(8));
    const script = [
      { at: 0, sanity: 0, fight: { tension: 99 } },
      ...steps.map((step) => ({ at: START, ...step })),
    ];
    const peak = peakDb(await render({ tier: 8, seconds: 4.5, script }));
    report('dBFS of the Bell, the rising, sounding, the Knife, the waking and the ending', levels);
    report('dBFS of the Abyss, and the peak of all together', [water, peak]);
    expect(Math.min(...levels)).toBeGreaterThan(water + 3);
    expect(peak).toBeLessThan(-0.5);
  });

  test('release tells are high and rise, hold tells are low and fall, and each pair differs in rhythm', async () => {
    for (const [move, { answer, strokes }] of Object.entries(TELLS)) {
      const tell = await hearTell(move);
      const [first, last] = [tell.slice(0, 4), tell.slice(-4)].map(pitchHz);
      const otherBand = BANDS[answer === 'hold' ? 'release' : 'hold'];
      const apart = levelDb(tell, BANDS[answer]) - levelDb(tell, otherBand);
      report(`${move}: first Hz, last Hz, dB in its band, dB over the other band`, [
        first,
        last,
        levelDb(tell, BANDS[answer]),
        apart,
      ]);
      expect.soft(answer === 'release' ? last / first : first / last, move).toBeGreaterThan(1.25);
      expect.soft(apart, move).toBeGreaterThan(18);
      expect.soft(countStrokes(tell, BANDS[answer]), move).toBe(strokes);
    }
  });

  test('each tell stands 10 dB above the loudest moment of any water, the fight and dread together @slow', async () => {
    const tensions = [0, 20, 40, 60, 80, 99].map((tension, index) => ({
      at: index * 0.6,
      fight: { tension },
      speed: 5,
    }));
    const moves = MOVES.map((move, index) => ({
      at: 3.6 + index,
      fight: { tension: 99, beat: 'move', move, payingOut: move === 'run' ? 8 : 0 },
      events: [{ kind: { jump: 'breach', dive: 'turned' }[move] ?? 'thrash' }],
    }));
    const fight = await hearEffects(7.6, [...tensions, ...moves]);
    const dreadful = await hear({
      tier: 1,
      seconds: 8,
      volumes: { musicVolume: 0 },
      script: [{ at: 0, sanity: 0, nearness: 1, events: [{ kind: 'omen', omen: 'shadow' }] }],
    });
    const waters = await Promise.all([
      ...TIERS.map(hearWater),
      ...TIERS.map((tier) => hearBelow(tier, DEEPEST_M[tier - 1])),
    ]);

    for (const [move, { answer }] of Object.entries(TELLS)) {
      const tell = levelDb(await hearTell(move), BANDS[answer]);
      const margin = (frames) => tell - loudestDb(frames, BANDS[answer], TELL_SECONDS);
      const margins = [Math.min(...waters.map(margin)), margin(fight), margin(dreadful)];
      const together = -10 * Math.log10(margins.reduce((sum, db) => sum + 10 ** (-db / 10), 0));
      report(`${move}: dB over the loudest water, the fight, dread, and their sum`, [...margins, together]);
      expect.soft(together, move).toBeGreaterThan(10);
    }
  });

  test('every water is audible, and differs in colour from every other', async () => {
    const waters = await Promise.all(TIERS.map(hearWater));
    const levels = waters.map((water) => levelDb(water));
    const nearest = waters.map((water) =>
      Math.min(...waters.filter((other) => other !== water).map((other) => colourGap(water, other))),
    );
    report('dBFS by tier', levels);
    report('dB from the most similar water', nearest);
    expect(Math.min(...levels)).toBeGreaterThan(-42);
    expect(Math.min(...nearest)).toBeGreaterThan(3);
  });

  test('below the surface the air is muffled, the sound sinks with depth, and a tell is as loud as ever', async () => {
    const HIGH = [1500, 8000];
    const LOW = [30, 200];
    const takes = [];
    for (const depthM of [0, 3, 60]) takes.push(between(await hearBelow(5, depthM, 5), 3, 5));
    const [high, low] = [HIGH, LOW].map((band) => takes.map((take) => levelDb(take, band)));
    const deepest = between(await hearBelow(8, 4000, 5), 3, 5);
    report('dBFS over 1,500 Hz at the Reef Wall, at 0, 3 and 60 m', high);
    report('dBFS under 200 Hz', low);
    report('strongest Hz at 3 m, and at 4,000 m', [takes[1], deepest].map(pitchHz));
    expect(high[1]).toBeLessThan(high[0] - 15);
    expect(low[2] - high[2]).toBeGreaterThan(low[1] - high[1] + 3);
    expect(levelDb(deepest, LOW)).toBeGreaterThan(levelDb(takes[1], LOW));

    const script = [
      { at: 0, descent: {}, depthM: 3 },
      { at: START, events: [{ kind: 'tell', move: 'jump' }] },
    ];
    const below = between(await hearEffects(1.2, script), START, START + TELL_SECONDS);
    expect(levelDb(below, BANDS.release)).toBeCloseTo(levelDb(await hearTell('jump'), BANDS.release), 0);
  });

  test('each step of tempting has its own sound, and a nip is nothing like a bite', async () => {
    const scripts = {
      ...Object.fromEntries(
        Object.entries(TEMPTING).map(([kind, rest]) => [kind, { events: [{ kind, ...rest }] }]),
      ),
      following: { descent: { attention: { stage: 'follow', interest: 0.7 } } },
    };
    const sounds = {};
    for (const [name, step] of Object.entries(scripts))
      sounds[name] = between(await hearEffects(1.2, [{ at: START, ...step }]), START, START + TELL_SECONDS);
    const { nip, bite } = sounds;
    const water = await hearBelow(1, 2, 5);
    for (const [name, sound] of Object.entries(sounds)) {
      const nearest = Math.min(
        ...Object.values(sounds)
          .filter((other) => other !== sound)
          .map((other) => colourGap(sound, other)),
      );
      const band = [0.7, 1.4].map((ratio) => ratio * pitchHz(sound));
      const overWater = loudestDb(sound, band, 0.1) - levelDb(water, band);
      report(`${name}: dBFS, Hz, dB from the most similar, dB over the water`, [
        levelDb(sound),
        pitchHz(sound),
        nearest,
        overWater,
      ]);
      expect.soft(nearest, name).toBeGreaterThan(4);
      expect.soft(overWater, name).toBeGreaterThan(6);
      if (sound !== bite) expect.soft(levelDb(sound), name).toBeLessThan(levelDb(bite) - 9);
    }
    report('dB in colour from a nip to a bite', [colourGap(nip, bite)]);
    expect(pitchHz(nip)).toBeGreaterThan(4 * pitchHz(bite));
    expect(colourGap(nip, bite)).toBeGreaterThan(15);
  });

  test('the line sings higher and louder with tension', async () => {
    const tensions = [40, 65, 90];
    const frames = await hearEffects(
      3,
      tensions.map((tension, at) => ({ at, fight: { tension, reeling: false } })),
    );
    const [slack, firm, taut] = tensions.map((_, at) => between(frames, at + 0.4, at + 1));
    for (const [less, more] of [
      [slack, firm],
      [firm, taut],
    ]) {
      expect(pitchHz(more)).toBeGreaterThan(pitchHz(less) * 1.05);
      expect(levelDb(more)).toBeGreaterThan(levelDb(less) + 3);
    }
  });

  test('the reel labours under load, and line tears off from the side of the run', async () => {
    const settled = async (fight) => between(await hearEffects(1, [{ at: 0, fight }]), 0.4, 1);
    // The line itself is silent at both.
    const [light, heavy] = [await settled({ tension: 0 }), await settled({ tension: 22 })];
    expect(levelDb(light, [970, 1100]) - levelDb(heavy, [970, 1100])).toBeGreaterThan(3);

    const run = { tension: 0, reeling: false, beat: 'move', heading: -1 };
    const DRAG = [3000, 6000];
    const [checked, tearing] = [await settled(run), await settled({ ...run, payingOut: 8 })];
    expect(levelDb(tearing, DRAG)).toBeGreaterThan(levelDb(checked, DRAG) + 10);
    const script = [{ at: 0, fight: { ...run, payingOut: 8 } }];
    const channels = await render({ tier: 1, seconds: 1, volumes: EFFECTS_ONLY, script });
    const [left, right] = channels.map((channel) => peakDb([channel.subarray(channel.length / 2)]));
    report('peak dBFS of a run to the left, on the left and on the right', [left, right]);
    expect(left).toBeGreaterThan(right + 6);
  });

  test('low sanity brings dread, the setting softens it, a pause ducks it, and mute is silence', async () => {
    const levelWith = async (state, volumes) =>
      levelDb(
        between(
          await hear({
            tier: 1,
            seconds: 5,
            volumes: { musicVolume: 0, ...volumes },
            script: [{ at: 0, ...state }],
          }),
          2,
          5,
        ),
        [30, 200],
      );
    const calm = await levelWith({});
    const dread = await levelWith({ sanity: 0 });
    const softened = await levelWith({ sanity: 0, dread: 'reduced' });
    const paused = await levelWith({ sanity: 0, paused: true });
    report('dBFS under 200 Hz: calm, dread, softened, paused', [calm, dread, softened, paused]);
    expect(softened).toBeGreaterThan(calm + 3);
    expect(dread).toBeGreaterThan(softened + 6);
    expect(dread).toBeGreaterThan(paused + 9);
    expect(await levelWith({ sanity: 0 }, { muted: true })).toBe(-Infinity);
  });
});
