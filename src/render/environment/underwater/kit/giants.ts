import { Box3, type Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Silhouette } from '../drawing/silhouettes';
import type { Plot } from './Plot';
import { swimmerBuilder } from './shoals';

const HIDE = [0.008, 0.01, 0.014];

interface Procession {
  centre: Vector3;
  radius: number;
  count: number;
  length: number;
  /** Metres that they keep from the eye. */
  standOff: number;
  /** Metres a second. A negative speed goes round the other way. */
  speed: number;
  /** Metres that each may be from the line. */
  spread: number;
  /** The share of the round that they are spaced along. */
  strung?: number;
}

/** Dark shapes spaced round a wide ring, so that some are in the picture at any heading. */
export function addProcession(
  plot: Plot,
  silhouette: Exclude<Silhouette, 'minnow'>,
  { centre, radius, count, length, standOff, speed, spread, strung = 1 }: Procession,
): void {
  const { random } = plot;
  const swimmers = swimmerBuilder();
  for (let each = 0; each < count; each++) {
    const size = length * random.between(0.75, 1.1);
    swimmers.addVertex({
      home: [...plot.jitter(spread).add(centre).toArray(), size],
      course: [radius, radius, speed / radius, (strung * TAU * (each + 0.4 * random.next())) / count],
      coat: [...HIDE, 0],
      build: [1, (standOff * random.between(1, 1.3)) / size],
    });
  }
  const bounds = new Box3().setFromCenterAndSize(centre, point(2, 2, 2).multiplyScalar(radius + standOff));
  plot.shoals.push({ silhouette, swimmers, bounds, range: Infinity });
}
