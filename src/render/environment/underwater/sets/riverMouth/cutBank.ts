import type { Vector3 } from 'three';
import { smoothstep } from '@/maths/scalar';
import { CUT_BANK } from '@/render/environment/scenery/lies/riverMouth';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Paint } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie, Obstacle } from '@/waters/types';
import { SODDEN_WOOD } from '../../kit/footings';
import { addBlade, addLimb, addPillar, wander } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addParr, addTress, paveRound } from './riverbed';

const CLAY: Paint = { colour: [0.46, 0.29, 0.16], figure: 0.4 };
const ROOT: Paint = { colour: [0.36, 0.25, 0.14], figure: 1.4 };

/** An islet's clay, in beds, undercut below its turf and holed by eels. */
export function addClayBank(plot: Plot, { x, z, radius }: Obstacle): void {
  function radiusAt(angle: number, rise: number, y: number): number {
    const [east, south] = [radius * Math.sin(angle), radius * Math.cos(angle)];
    const undercut = smoothstep(-0.6, -2.4, y) * smoothstep(0, 3.5, rise);
    const hole = smoothstep(0.42, 0.62, noise(east * 1.1, y * 1.3, south * 1.1));
    const beds = 0.16 * Math.sin(4.2 * y + 2 * noise(east * 0.3, 3, south * 0.3));
    return (
      radius * (1.04 - 0.14 * undercut - 0.26 * hole) + beds + 0.3 * noise(east * 0.5, y * 0.4, south * 0.5)
    );
  }
  addPillar(plot, plot.stone, CLAY, { x, z, radiusAt, sides: plot.segments(84), spacing: 0.2, crust: 0.25 });
}

/** Roots that hang from the overhang, and a drowned bough in the slack water before it. */
export function* dressCutBank(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  const [x, z, radius] = CUT_BANK;
  const onLip = (bearing: number): Vector3 =>
    point(x - radius * Math.cos(bearing), -0.3, z + radius * Math.sin(bearing));
  yield* paveRound(plot, lie, 44, 60);
  for (let bearing = -1.5; bearing < 1.5; bearing += 0.2) {
    const toward = point(-0.8 * Math.cos(bearing), -1, 0.8 * Math.sin(bearing));
    const root = { toward, length: random.between(2.5, 5.5), radius: random.between(0.07, 0.17), forks: 1 };
    yield void addLimb(plot, ROOT, { ...root, from: onLip(bearing), pull: point(0, -1.4, 0.4) });
  }
  for (let left = plot.count(420); left > 0; left--) {
    const from = plot.jitter(0.5).add(onLip(random.between(-1.7, 1.7)));
    const hanging = { from, toward: point(-0.3, -1, 0), length: random.between(1, 3.4), steps: 5, kink: 0.3 };
    const path = wander(plot, { ...hanging, pull: point(0, -1, 0.7) });
    addBlade(plot.leaf, { ...ROOT, figure: 0.5, sway: 0.25 }, { path, width: (v) => 0.03 * (1 - 0.8 * v) });
  }
  const bough = {
    from: plot.onBed(24.5, -1),
    toward: point(0, 0.75, 1),
    length: 7.5,
    radius: 0.26,
    kink: 0.2,
    forks: 2,
  };
  for (const at of addLimb(plot, SODDEN_WOOD, bough).slice(3)) addTress(plot, at, 2);
  addParr(plot, point(lie.x - 2, -3, lie.z), 180);
}
