import { smoothstep } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Lie } from '@/waters/types';
import { addSeaPen, LIVING } from '../../kit/livingLight';
import type { Plot } from '../../kit/Plot';
import { addBasalt, addBasaltTower } from './basalt';

const [TERRACE, RISER] = [5.5, 1.4];
/** Metres east and south of the lie, and height: they stand at the terrace's open edge. */
const GATEPOSTS = [
  [-7, -7, 7],
  [6.5, -8, 9],
];

/** A terrace, and round its south side a theatre of steps that climbs to the surface. */
export function* dressBasaltStair(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  function heightAt(x: number, z: number): number {
    const out = Math.hypot(x - lie.x, z - lie.z);
    const southerly = smoothstep(-0.7, 1, (z - lie.z) / (out + 0.01));
    const climb = Math.max(out - TERRACE + 1.5 * noise(0.3 * x, 5, 0.3 * z), 0) * 2.2 * southerly;
    if (climb < 0.3) return 0;
    return Math.min(RISER * Math.round(climb / RISER), -plot.bedY(x, z) - 1) + random.between(0.1, 0.7);
  }
  yield* addBasalt(plot, { ...lie, reach: 14, radius: 0.62, heightAt, fire: 1, lamps: 0.4 });
  for (const [east, south, height] of GATEPOSTS)
    yield* addBasaltTower(plot, { x: lie.x + east, z: lie.z + south }, height);
  for (const at of plot.scatter(lie, 13, 130)) {
    at.y += Math.max(heightAt(at.x, at.z) - 0.2, 0);
    if (at.y < -7) addSeaPen(plot, at, random.between(0.5, 1.2), LIVING.ice);
  }
}
