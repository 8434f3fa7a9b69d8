import fc from 'fast-check';
import { expect, it } from 'vitest';
import { WINDOW } from '@/render/stages/tank/space';
import { shownLengths } from '@/render/stages/tank/swim/sizes';

const catchLengths = fc.array(fc.integer({ min: 0, max: 2400 }), { minLength: 1, maxLength: 60 });

it('shows a longer fish longer, and none too long for the window', () => {
  fc.assert(
    fc.property(catchLengths, (lengths) => {
      const shown = shownLengths(lengths, 1);
      const byLength = lengths.map((cm, index) => [cm, shown[index]]).sort(([one], [other]) => one - other);
      byLength.slice(1).forEach(([cm, length], index) => {
        const [shorterCm, shorter] = byLength[index];
        expect(Math.sign(length - shorter)).toBe(Math.sign(cm - shorterCm));
      });
      expect(Math.min(...shown)).toBeGreaterThan(0);
      expect(Math.max(...shown)).toBeLessThan(WINDOW.width / 3);
    }),
    { seed: 4 },
  );
});

it('lets a stickleback and a manta share one view', () => {
  const [stickleback, manta] = shownLengths([5, 600], 1);
  expect(manta / stickleback).toBeLessThan(12);
  expect(manta / stickleback).toBeGreaterThan(4);
});

it('shows a lone minnow large, and the same minnow small in a crowd', () => {
  expect(shownLengths([8], 1)[0]).toBeGreaterThan(WINDOW.width / 5);
  expect(shownLengths(Array(500).fill(8), 1)[0]).toBeLessThan(WINDOW.width / 15);
});
