import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cruisingLength } from '@/render/actors/leviathan/tank/course';
import { SPREADS, WINDOW } from '@/render/stages/tank/space';
import { HER_HEIGHT, scaleFor, seemingMetres } from '@/render/stages/tank/swim/sizes';

const catchLengths = fc.array(fc.integer({ min: 3, max: 750 }), { minLength: 1, maxLength: 60 });
const LEVIATHAN_CM = 2400;

function shownLengths(lengthsCm, spread, leviathanCm) {
  const scale = scaleFor(
    lengthsCm.map((lengthCm) => ({ lengthCm })),
    spread,
    leviathanCm,
  );
  return lengthsCm.map((cm) => scale * seemingMetres(cm));
}

it('compresses no two lengths beyond the power 0.7, hers and the Leviathan’s among them', () => {
  fc.assert(
    fc.property(catchLengths, fc.constantFrom(...SPREADS), (fish, { spread }) => {
      const scale = scaleFor(
        fish.map((lengthCm) => ({ lengthCm })),
        spread,
        LEVIATHAN_CM,
      );
      const all = [
        ...fish.map((cm) => [cm, scale * seemingMetres(cm)]),
        [100 * HER_HEIGHT, scale * HER_HEIGHT],
      ].sort(([one], [other]) => one - other);
      all.push([LEVIATHAN_CM, cruisingLength(spread)]);
      all.slice(1).forEach(([cm, shown], index) => {
        const [shorterCm, shorter] = all[index];
        expect(shown / shorter).toBeGreaterThan(0.999 * (cm / shorterCm) ** 0.7);
      });
    }),
    { seed: 4 },
  );
});

it('shows no fish too long for the window', () => {
  fc.assert(
    fc.property(catchLengths, (fish) => Math.max(...shownLengths(fish, 1)) < WINDOW.width / 2),
    { seed: 4 },
  );
});

it('shows a great white over three times as long as an opah, and at true scale beside her', () => {
  const [opah, shark] = shownLengths([150, 550], 1);
  expect(shark / opah).toBeGreaterThan(3.4);
  expect(seemingMetres(550)).toBeCloseTo(5.5);
});

it('shows a lone perch large, and the same perch small in a crowd', () => {
  expect(shownLengths([30], 1)[0]).toBeGreaterThan(WINDOW.width / 7);
  expect(shownLengths(Array(500).fill(30), 1)[0]).toBeLessThan(WINDOW.width / 14);
});
