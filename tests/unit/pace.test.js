import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  afterFastFrames,
  afterSlowFrames,
  isLastResort,
  paceAt,
  scaleOf,
  softwarePaceAt,
} from '@/render/core/pace';

const pictureOf = (pace) => `${pace.level} ${scaleOf(pace)}`;

/** Each different picture that a player sees, on a device that gives `fpsAt(pace)`. */
function picturesSeen(level, fpsAt, mayChangeLevel = true) {
  let pace = paceAt(level);
  const seen = [pictureOf(pace)];
  for (let verdict = 0; verdict < 200; verdict++) {
    const fps = fpsAt(pace, verdict);
    if (fps < 28) pace = afterSlowFrames(pace, fps, mayChangeLevel);
    else if (fps >= 56) pace = afterFastFrames(pace);
    if (pictureOf(pace) !== seen.at(-1)) seen.push(pictureOf(pace));
  }
  return seen;
}

it('gives up resolution before quality, and stops where the frames are quick enough', () => {
  const seen = picturesSeen('high', ({ level }) => (level === 'high' ? 20 : 40));
  expect(seen).toEqual(['high 1', 'high 0.85', 'high 0.7', 'medium 1']);
});

it('keeps a level that it may not change', () => {
  expect(picturesSeen('high', () => 20, false).at(-1)).toBe('high 0.7');
});

it('blurs the picture only when the game could not be played otherwise', () => {
  expect([20, 6].map((fps) => picturesSeen('high', () => fps).at(-1))).toEqual(['low 0.7', 'low 0.55']);
});

it('wastes no time on a small step when the game cannot be played', () => {
  expect(picturesSeen('low', () => 3)).toEqual(['low 1', 'low 0.7', 'low 0.55']);
});

it('sharpens again after a slow spell', () => {
  const seen = picturesSeen('low', (_, verdict) => (verdict < 2 ? 20 : 60));
  expect(seen).toEqual(['low 1', 'low 0.85', 'low 0.7', 'low 0.85', 'low 1']);
});

it('settles, whatever each picture costs', () => {
  const rates = fc.array(fc.constantFrom(5, 20, 40, 60), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(rates, (fps) => {
      const seen = picturesSeen(
        'high',
        ({ level, step }) => fps[4 * ['high', 'medium', 'low'].indexOf(level) + step],
      );
      for (const picture of seen) expect(seen.filter((each) => each === picture).length).toBeLessThan(3);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('starts software rendering one step from the last resort, and lets a quick machine rise', () => {
  const start = softwarePaceAt('low');
  expect(isLastResort(start)).toBe(false);
  expect(isLastResort(afterSlowFrames(start, 5, true))).toBe(true);
  expect(scaleOf(afterFastFrames(afterFastFrames(start)))).toBe(1);
});
