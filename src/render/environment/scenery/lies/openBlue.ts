import { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import { scatter } from '../dressing/scatter';
import { addSheet, type Paint } from '../shapes/sheets';
import type { Site } from '../Site';
import { addSheen, lieOf } from './sheens';

const SARGASSUM: Paint = { colour: [0.7, 0.3, 0.035], afloat: true, figure: 1 };
const FRY: Paint = { colour: [0.7, 0.85, 1], glow: 0.5, afloat: true, figure: 0, sway: 0.3 };
const FOAM = [0.32, 0.46, 0.6] as const;
/** To a clump. Each is one triangle. */
const SPRIGS = 30;
const WINDROW = { length: 19, width: 5.5 };

/** A random place in the line of weed, which is widest at its lie. It is the same line from above and from below. */
export function windrowAt({ x, z }: Point, random: Random): Point {
  const along = random.next() - random.next();
  const across = (random.next() - random.next()) * WINDROW.width * (1 - along * along);
  return { x: x + across + 1.6 * Math.sin(7 * along) + 5 * along, z: z + WINDROW.length * along };
}

function addWindrow(site: Site, random: Random): void {
  const lie = lieOf(site, 'weed-line');
  for (let left = site.count(1100); left > 0; left--) {
    const { x, z } = windrowAt(lie, random);
    for (let sprig = 0; sprig < SPRIGS; sprig++) {
      const [east, south] = [0, 0].map(() => 0.75 * (random.next() - random.next()));
      const [turn, size, y] = [
        random.between(0, TAU),
        random.between(0.07, 0.2),
        random.between(0.012, 0.028),
      ];
      const paint = { ...SARGASSUM, glow: 0.3 * random.next() ** 2 };
      addSheet(site.builders.timber, 1, 1, paint, ({ at }, u, v) => {
        const angle = turn + (v ? Math.PI : 1.6 * (u - 0.5));
        at.set(x + east + size * Math.sin(angle), y, z + south + size * Math.cos(angle));
      });
    }
  }
}

/** White water, and fry thrown clear of it. */
function addBoil(site: Site, random: Random): void {
  const lie = lieOf(site, 'bait-ball');
  for (const spot of scatter(random, [lie.x, lie.z, 4], 9))
    addSheen(site, { ...spot, radius: random.between(1.3, 2.6), colour: FOAM, froth: 0.95, shade: 0.3 });
  for (const { x, z } of scatter(random, [lie.x, lie.z, 4], site.count(120))) {
    const [y, lean] = [random.between(0, 0.25), random.between(-0.2, 0.2)];
    addSheet(site.builders.timber, 3, 2, FRY, (vertex, u, v) => {
      vertex.at.setFromCylindricalCoords(0.02 * Math.sin(Math.PI * v), u * TAU, y + 0.12 * v);
      vertex.at.x += x + lean * v;
      vertex.at.z += z;
    });
  }
}

/** The raft and the buoys mark their own lies. */
export function addOpenBlueLies(site: Site): void {
  const random = new Random(61);
  addWindrow(site, random);
  addBoil(site, random);
  addSheen(site, { ...lieOf(site, 'seamount'), radius: 7, colour: [0.3, 1.3, 1.6], froth: 0.55 });
}
