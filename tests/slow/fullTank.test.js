import { expect, it } from 'vitest';
import { residentsOf } from '@/pages/aquarium/residents';
import { swimmersOf } from '@/play/view/swimmers';
import { fullTank } from '../../scripts/sampleSaves.js';

it('500 fish, of every species, swim in the tank that the bench measures', () => {
  const swimmers = swimmersOf('all', residentsOf(fullTank().tank), 500);
  expect([swimmers.length, new Set(swimmers.map(({ species }) => species)).size]).toEqual([500, 128]);
});
