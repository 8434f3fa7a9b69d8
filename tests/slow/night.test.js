import { expect, test } from 'vitest';
import { nightFaults } from '../../scripts/balance/bounds';
import { measureNightIn } from '../../scripts/balance/night';

test.each([2, 3, 4, 5, 6, 7, 8])(
  'in tier %i the angler beats the shadow, the reader does not, and staying out pays',
  (tier) => expect(nightFaults(measureNightIn(tier))).toEqual([]),
);
