import { TIERS } from '@/catalogue/tiers';
import { STEP } from '@/game/clock';
import { createHerd, stepHerd } from '@/game/deer/herd';
import { advance, bearing, distance, pointFrom } from '@/game/space/body';
import { clearSurface } from '@/game/space/clearance';
import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import { waterOf } from '@/waters';

export const BANKS = TIERS.map(({ number }) => waterOf(number))
  .filter((water) => water.deerBank)
  .map((water) => ({ tier: water.tier, bank: water.deerBank, water }));
export const FAR_AWAY = { x: 50, z: 50 };
const HER_RADIUS = 0.4;

export const around = (bank, toward, metres) => pointFrom(bank.islets[0], toward, metres, {});

export function wait(herd, her, seconds, watch) {
  for (let step = 0; step < seconds / STEP; step++) {
    stepHerd(herd, her);
    watch?.(herd);
  }
}

/** She turns up on any side, rows at the bank at any pace, and leaves, time and again. `watch` sees every step. */
export function pester({ bank, water }, seed, watch) {
  const random = new Random(seed);
  const herd = createHerd(bank, seed);
  for (let visit = 0; visit < 4; visit++) {
    const her = around(bank, random.between(0, TAU), random.between(5, 20));
    const [goal, speed] = [around(bank, random.between(0, TAU), 5), random.between(1, 4.4)];
    wait(herd, her, random.between(1, 8), () => {
      advance(her, bearing(her, goal), Math.min(speed * STEP, distance(her, goal)));
      clearSurface(her, HER_RADIUS, water);
      watch(herd);
    });
    wait(herd, FAR_AWAY, random.between(10, 30), watch);
  }
  return herd;
}
