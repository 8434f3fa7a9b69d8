import { PLUNGES } from '@/render/environment/scenery/lies/riverMouth';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import type { Patch } from '@/waters/relief';
import type { Lie } from '@/waters/types';
import { addBlade } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addBubbles } from '../../kit/specks';
import { addParr, paveRound } from './riverbed';

const AIR = [0.3, 0.48, 0.5] as const;

/** White water driven down and bent by the current, and the bubbles that work back up behind it. */
function addCurtain(plot: Plot, [x, z, radius]: Patch): void {
  const { random } = plot;
  const drop = Math.min(3.2 * radius, -0.85 * plot.bedY(x, z));
  for (let fold = 0; fold < 7; fold++) {
    const [off, length] = [plot.jitter(radius).setY(0), drop * random.between(0.55, 1.1)];
    const path = trace(8, (v) =>
      point(x, -length * v, z + 0.3 * length * v * v).addScaledVector(off, 1 + 0.3 * v),
    );
    addBlade(
      plot.glow,
      { colour: AIR, glow: 0.2, figure: 0, sway: 0.5 },
      { path, width: (v) => radius * (0.4 + 0.6 * v), shade: (v) => (1 - v) ** 2 * Math.min(0.1 + 8 * v, 1) },
    );
  }
  const [top, foot] = [point(x, -0.2, z), point(x, -drop, z + 0.25 * drop)];
  addBubbles(plot, {
    from: top,
    to: foot,
    count: 620 * radius,
    spread: radius,
    radius: 0.05,
    speed: 2.6,
    colour: AIR,
  });
  addBubbles(plot, {
    from: foot,
    to: point(x, 0, z + drop),
    count: 170 * radius,
    spread: radius,
    radius: 0.04,
    speed: 0.9,
  });
}

/** Curtains of bubbles among round boulders, on a floor too scoured for much weed. */
export function* dressPlungePool(plot: Plot, lie: Lie): Generator<void> {
  yield* paveRound(plot, lie, 100, 14);
  for (const patch of PLUNGES) addCurtain(plot, patch);
  addParr(plot, point(lie.x, -5, lie.z + 2), 160);
}
