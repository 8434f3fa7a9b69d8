import { describe, expect, it } from 'vitest';
import { SPECIES, weightKgAt } from '@/catalogue/species';
import { REFERENCE_WEIGHTS } from './referenceWeights.js';

const REAL_SPECIES = SPECIES.filter(({ legend }) => !legend);
const TOLERANCE = 0.2;

describe('length-weight curves', () => {
  it('have a reference for each real species and no other', () => {
    expect(Object.keys(REFERENCE_WEIGHTS)).toEqual(REAL_SPECIES.map(({ id }) => id));
  });

  it.each(REAL_SPECIES)('weigh $name within 20% of its references', (species) => {
    const { ordinary, largest } = REFERENCE_WEIGHTS[species.id];
    expect(ordinary.cm).toBeGreaterThan(species.minLengthCm);
    expect(ordinary.cm).toBeLessThan(largest.cm);
    expect(largest.cm).toBe(species.maxLengthCm);
    for (const { cm, kg } of [ordinary, largest]) {
      expect(Math.abs(weightKgAt(species, cm) / kg - 1)).toBeLessThan(TOLERANCE);
    }
  });

  it('grow roughly with the cube of length, as real fish do', () => {
    expect(SPECIES.filter(({ weightB }) => weightB < 2.7 || weightB > 3.5)).toEqual([]);
  });
});
