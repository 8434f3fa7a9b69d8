import { expect, test } from 'vitest';
import { mannerOf, soundOf } from '@/audio/lake/cues';
import { pitchOf } from '@/audio/Score';
import { soundOfTouch } from '@/audio/sounds/midnight';
import { TELLS } from '@/audio/sounds/tells';
import { startGame } from '../game/play.js';

test.each([1, 4, 8])(
  'every event of a catch in tier %i has a sound, and a tell has its own move’s',
  (tier) => {
    const game = startGame({ tier });
    game.land();
    const tells = game.events.filter(({ kind }) => kind === 'tell');
    expect(tells.length).toBeGreaterThan(0);
    for (const event of game.events) expect(soundOf(event).length, event.kind).toBeGreaterThan(0);
    for (const tell of tells) expect(soundOf(tell)).toBe(TELLS[tell.move]);
  },
);

test('a snap, a thrown hook, a snag, a late strike and no bite each sound different', () => {
  const causes = ['heldRun', 'heldJump', 'freedDive', 'lateStrike', 'noBite'];
  expect(new Set(causes.map((cause) => JSON.stringify(soundOf({ kind: 'lost', cause })))).size).toBe(5);
});

test('each stage of midnight has its own sound, and the Knife has one sound however it is used', () => {
  const stages = ['shadow', 'rising', 'waiting', 'hooked', 'sounding', 'guardians', 'landed', 'leaving'];
  const sounds = stages.map((stage) => soundOf({ kind: 'midnight', stage }));
  expect(new Set(sounds.map((sound) => JSON.stringify(sound))).size).toBe(stages.length);
  expect(soundOf({ kind: 'lost', cause: 'cut' })).toBe(sounds[stages.indexOf('guardians')]);
});

test('against the Leviathan, the way to lean sounds from that side, and the right is the higher', () => {
  const [left, right] = [-1, 1].map((side) => mannerOf({ kind: 'bout', news: 'told', side }, null, 0.5));
  expect([Math.sign(left.pan), Math.sign(right.pan)]).toEqual([-1, 1]);
  expect(right.semitones).toBeGreaterThan(left.semitones);
});

test('each carving in the order sounds higher than the last', () => {
  const pitches = [1, 2, 3, 4].map((lit) => soundOfTouch({ outcome: 'right', lit })[0].hz);
  for (let next = 1; next < pitches.length; next++) expect(pitches[next]).toBeGreaterThan(pitches[next - 1]);
});

test('a heavy fish breaches lower and louder, while a tell never varies', () => {
  const manner = (kind, weightKg, chance) =>
    mannerOf({ kind }, { line: { state: 'fighting', fight: { fish: { weightKg } } } }, chance);
  const [light, heavy] = [manner('breach', 0.05, 0), manner('breach', 300, 1)];
  expect(heavy.semitones).toBeLessThan(light.semitones);
  expect(heavy.db).toBeGreaterThan(light.db);
  expect(manner('tell', 0.05, 0)).toEqual(manner('tell', 300, 1));
});

test('a shake of the head and a turn have sounds of their own', () => {
  const kinds = ['thrash', 'turned', 'twitch', 'hooked', 'breach', 'spared'];
  expect(new Set(kinds.map((kind) => soundOf({ kind }))).size).toBe(kinds.length);
});

test.each([-1, 1])('a move that heads %i is told from that side', (heading) => {
  const { pan } = mannerOf({ kind: 'tell' }, { line: { state: 'fighting', fight: { heading } } }, 0);
  expect(pan * heading).toBeGreaterThan(0.5);
});

test('the score’s degrees run on past both ends of the scale', () => {
  const aMinor = { rootHz: 110, scale: [0, 2, 3, 5, 7, 8, 10] };
  expect([-1, 0, 4, 7, 9].map((degree) => Math.round(pitchOf(aMinor, degree, 1)))).toEqual([
    196, 220, 330, 440, 523,
  ]);
});
