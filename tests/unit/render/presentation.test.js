import { expect, test } from 'vitest';
import { presentationOf } from '@/render/fishing/presentation';
import { snoutAheadOf } from '@/render/fishing/snout';

test.each(['giant-manta', 'spotted-eagle-ray', 'european-plaice', 'monkfish'])(
  'a landed %s shows its back, and not its edge',
  (species) => expect(presentationOf(species).roll).toBeGreaterThan(Math.PI / 4),
);

test('an upright fish shows its flank', () => expect(presentationOf('european-perch').roll).toBe(0));

test('a ray is fitted by its span, however long its whip', () =>
  expect(presentationOf('spotted-eagle-ray').tall).toBe(presentationOf('giant-manta').tall));

test('the line meets a manta at its mouth, which is a quarter of its span from its middle', () => {
  expect(snoutAheadOf('giant-manta')).toBeCloseTo(0.25, 1);
  expect(snoutAheadOf('european-perch')).toBe(0.5);
});
