import type { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import type { Obstacle } from '@/waters/types';
import { addCopy, addSheet, type Paint, sceneryBuilder } from '../shapes/sheets';
import { halo } from '../shapes/halo';
import { point, type Profile, trace, tube, turned } from '../shapes/sweep';
import type { Site } from '../Site';

const RED_LEAD: Paint = { colour: [0.62, 0.1, 0.05], afloat: true, figure: 0.9 };
const WHITEWASH: Paint = { colour: [0.8, 0.78, 0.7], afloat: true, figure: 0.7 };
const BRONZE: Paint = { colour: [0.6, 0.42, 0.15], afloat: true, figure: 0.3, glow: 0.08 };
const LAMP: Paint = { colour: [0.2, 1, 0.6], afloat: true, figure: 0, glow: 2.6 };

/** The model has a radius of 1, and is scaled to its obstacle. */
const FLOAT: Profile = [
  [0, -0.8],
  [0.8, -0.5],
  [1, 0],
  [1, 0.26],
];
const DECK: Profile = [
  [1, 0.26],
  [1.04, 0.3],
  [1.02, 0.42],
  [0.9, 0.46],
  [0, 0.56],
];
const BELL: Profile = [
  [0, -0.4],
  [0.3, -0.5],
  [0.21, -0.36],
  [0.16, -0.1],
  [0.03, 0],
  [0.02, 0.6],
];
const LENS: Profile = [
  [0.08, 0],
  [0.13, 0.14],
  [0.09, 0.28],
];
const CAP: Profile = [
  [0, 0.28],
  [0.19, 0.28],
  [0, 0.46],
];
const TOWER = { legs: 4, foot: 0.72, head: 0.2, from: 0.45, hoops: [0.3, 0.68, 1] };

/** A bell buoy with a green lamp, rocking on the swell. */
export function addBuoy(site: Site, { x, z, radius, height }: Obstacle): void {
  const buoy = sceneryBuilder();
  const top = height / radius - 0.4;
  const onTower = (turn: number, up: number): Vector3 =>
    point(0, 0, 0).setFromCylindricalCoords(
      lerp(TOWER.foot, TOWER.head, up),
      turn * TAU,
      lerp(TOWER.from, top, up),
    );
  const turn = (paint: Paint, profile: Profile, y: number): void =>
    turned(buoy, paint, { foot: point(0, y, 0), profile, sides: 18 });

  turn(RED_LEAD, FLOAT, 0);
  turn(WHITEWASH, DECK, 0);
  turn(BRONZE, BELL, lerp(TOWER.from, top, 0.58));
  turn(LAMP, LENS, top);
  turn(RED_LEAD, CAP, top);
  for (let leg = 0; leg < TOWER.legs; leg++) {
    const [here, next] = [leg / TOWER.legs, (leg + 1) / TOWER.legs];
    tube(buoy, RED_LEAD, { path: [onTower(here, 0), onTower(here, 1)], radius: 0.045 });
    tube(buoy, RED_LEAD, { path: [onTower(here, 0), onTower(next, TOWER.hoops[0])], radius: 0.025 });
    addSheet(buoy, 1, 1, WHITEWASH, ({ at }, u, v) =>
      at.copy(onTower(lerp(here, next, u), lerp(TOWER.hoops[1], 0.92, v))),
    );
  }
  for (const up of TOWER.hoops)
    tube(buoy, RED_LEAD, { path: trace(12, (share) => onTower(share, up)), radius: 0.032, sides: 4 });

  addCopy(site.builders.timber, buoy, { x, z, scale: radius, turn: x });
  halo(site.builders.halos, { ...LAMP, glow: 0.8 }, point(x, (top + 0.14) * radius, z), 2);
}
