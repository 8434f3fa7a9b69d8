import type { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import type { Obstacle } from '@/waters/types';
import { addHangingMoss } from '../dressing/veil';
import { point, type Profile, trace, turned } from '../shapes/sweep';
import type { Site } from '../Site';
import { footOf } from './boulder';
import { ASHLAR, layStone, stained } from './masonry';

const COURSE = 0.92;
const PLINTH = 0.9;
/** The side of the square pier, as a share of its round footing's radius. */
const PIER_SIDE = 1.36;
const SPRINGING = PLINTH + 3 * COURSE;
/** The rings of the arch from the inside out, and the stretch of each, as shares of the half circle, that has fallen. */
const RINGS = [
  { stones: 21, depth: 1.15, width: 0.86, fallen: [0, 0] },
  { stones: 27, depth: 0.7, width: 0.98, fallen: [0.22, 0.56] },
];
const WALL_STONE = 1.7;
const CREEPER = [0.045, 0.075, 0.04] as const;
/** Each hangs from a stretch of the half circle, on its front or back face. */
const CREEPERS = [
  { from: 0.56, to: 0.82, drop: 4.2, face: 1 },
  { from: 0.2, to: 0.38, drop: 3, face: 1 },
  { from: 0.3, to: 0.5, drop: 2, face: -1 },
  { from: 0.68, to: 0.88, drop: 3.4, face: -1 },
];

export function addArchPier(site: Site, obstacle: Obstacle): void {
  const { x, z, radius, height } = obstacle;
  const random = site.randomAt(x, z);
  const side = radius * PIER_SIDE;
  const footing: Profile = [
    [radius, footOf(site, obstacle)],
    [radius, 0],
    [radius, PLINTH - 0.15],
    [radius - 0.15, PLINTH],
    [0, PLINTH],
  ];
  turned(site.builders.stone, ASHLAR, {
    foot: point(x, 0, z),
    profile: footing,
    sides: 12,
    touchUp: stained,
  });
  // The pier to the right of the moon has lost its upper courses.
  const top = x > 0 ? height * 0.72 : height;
  for (let course = 0, y = PLINTH + COURSE / 2; y < top; course++, y += COURSE) {
    const isCornice = course === 2 || course === 11;
    const reach = side / 2 + (isCornice ? 0.28 : random.between(-0.04, 0.04));
    for (const half of y + COURSE < top ? [-0.5, 0.5] : [Math.sign(x) * -0.5]) {
      const path = [-reach, reach].map((along) =>
        course % 2 ? point(x + along, y, z + half * reach) : point(x + half * reach, y, z + along),
      );
      layStone(site, random, { path, width: reach - 0.03, thickness: COURSE - 0.02 });
    }
  }
}

/** What is left of the wall between a pier and the back of the arch. */
function addSpandrel(site: Site, random: Random, pier: Obstacle, middle: number, outer: number): void {
  const side = pier.radius * PIER_SIDE;
  const inward = Math.sign(middle - pier.x);
  const courses = pier.x > 0 ? 6 : 10;
  for (let course = 3; course < courses; course++) {
    const rise = (course + 0.5) * COURSE;
    const backOfArch = Math.sqrt(Math.max((outer - 0.5) ** 2 - rise ** 2, 0));
    const ruinedAt = (course - 7) * 1.6;
    let out = Math.abs(middle - pier.x) - side / 2 + (course % 2) * 0.8;
    for (; out - WALL_STONE / 2 > Math.max(backOfArch, ruinedAt); out -= WALL_STONE) {
      const path = [-0.38, 0.38].map((end) =>
        point(middle - inward * (out - WALL_STONE / 2), SPRINGING + rise, pier.z + end * side),
      );
      layStone(site, random, { path, width: WALL_STONE - 0.03, thickness: COURSE - 0.02 });
    }
  }
}

/** The ruined arch that springs from the water's two piers, hung with creepers. */
export function spanPiers(site: Site): void {
  const [left, right] = site.water.obstacles.filter(({ form }) => form === 'archPier');
  const random = site.randomAt(left.x, right.x);
  const side = left.radius * PIER_SIDE;
  const middle = (left.x + right.x) / 2;
  const inner = (right.x - left.x - side) / 2;
  let radius = inner;
  for (const { stones, depth, width, fallen } of RINGS) {
    for (let stone = 0; stone < stones; stone++) {
      const share = (stone + 0.5) / stones;
      if (share > fallen[0] && share < fallen[1]) continue;
      const up = point(Math.cos(share * Math.PI), Math.sin(share * Math.PI), 0);
      const centre = point(middle, SPRINGING, left.z).addScaledVector(
        up,
        radius + depth / 2 + random.between(-0.07, 0.07),
      );
      const path = [-0.5, 0.5].map((end) =>
        centre.clone().setZ(left.z + end * side * (width + random.between(0, 0.05))),
      );
      layStone(site, random, {
        path,
        up,
        width: (Math.PI * (radius + depth * 0.7)) / stones,
        thickness: depth,
      });
    }
    radius += depth;
  }
  for (const pier of [left, right]) addSpandrel(site, random, pier, middle, radius);

  for (const { from, to, drop, face } of CREEPERS) {
    const soffit = trace(3, (share) => {
      const angle = Math.PI * lerp(from, to, share);
      return point(
        middle + inner * Math.cos(angle),
        SPRINGING + inner * Math.sin(angle) + 0.3,
        left.z + face * side * 0.4,
      );
    });
    addHangingMoss(site.builders.leaves, CREEPER, soffit, drop);
  }
}
