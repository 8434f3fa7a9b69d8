import { lerp, TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { addBlade, UP, wander } from '../../kit/forms';
import { addChainOfLamps, addMedusa, LIVING } from '../../kit/livingLight';
import { liftedOff, openRing } from '../../kit/placing';
import type { Plot } from '../../kit/Plot';
import { addBubbles } from '../../kit/specks';
import { addBasaltTower } from './basalt';

/** The spiral of lights narrows as it goes down. It starts where the empty stretch of the fall ends. */
const SPIRAL = { depths: [18, 27], radii: [13, 6.5], turns: 1.2 } as const;
const ARMS = [LIVING.ice, LIVING.sea];

/** Siphonophores wind down the funnel, between steeples of basalt, to a floor that is cracked with fire. */
export function* dressThroat(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const [arm, colour] of ARMS.entries()) {
    const path = trace(plot.segments(420), (share) => {
      const angle = TAU * (SPIRAL.turns * share + arm / ARMS.length);
      const y = 1.5 * noise(15 * share, 5 * arm, 2) - lerp(...SPIRAL.depths, share);
      return point(0, 0, 0)
        .setFromCylindricalCoords(lerp(...SPIRAL.radii, share), angle, y)
        .add(point(lie.x, 0, lie.z));
    });
    yield addChainOfLamps(plot, path, 0.042, colour);
  }
  for (const at of openRing(plot, lie, 8, 13, 9)) yield* addBasaltTower(plot, at, random.between(3.5, 8), 1);
  for (const at of openRing(plot, lie, 2.5, 7, 8))
    yield* addBasaltTower(plot, at, random.between(0.4, 1), 0.6);
  for (const at of openRing(plot, lie, 7, 14, 8))
    yield addMedusa(plot, liftedOff(plot, at, 18.5, 3), random.between(0.2, 0.5), LIVING.ice);
  for (const from of openRing(plot, lie, 1, 10, 34)) {
    const course = {
      from,
      toward: plot.jitter(1).setY(0),
      length: random.between(1.2, 3),
      steps: 12,
      kink: 1.6,
    };
    const path = wander(plot, course).map(({ x, z }) => plot.onBed(x, z).addScaledVector(UP, 0.04));
    const width = (v: number): number => Math.sin(Math.PI * v) * random.between(0, 0.06);
    addBlade(plot.glow, { colour: LIVING.ember, glow: 0.45, figure: 0 }, { path, width });
    const to = from.clone().addScaledVector(UP, random.between(2, 8));
    addBubbles(plot, { from, to, count: 26, spread: 0.7, radius: 0.035, speed: 0.35, colour: LIVING.ember });
  }
}
