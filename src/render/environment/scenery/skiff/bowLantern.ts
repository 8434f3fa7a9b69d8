import { IRON } from '../paints';
import type { Paint, SceneryBuilder } from '../shapes/sheets';
import { point, type Profile, trace, tube, turned } from '../shapes/sweep';
import { hullPoint } from './lines';

const PAPER: Paint = { colour: [1, 0.47, 0.15], figure: 0.25 };
/** Metres: how far the crook rises over the stem, and the radius of its hook, which curls aft. */
const CROOK = { rise: 0.5, curl: 0.1 };
const SIDES = 4;
/** From the end of the hook, downward. */
const ROOF: Profile = [
  [0, -0.085],
  [0.085, -0.085],
  [0.03, -0.045],
  [0.004, -0.03],
  [0.004, 0],
];
const SHADE: Profile = [
  [0.05, -0.23],
  [0.064, -0.16],
  [0.066, -0.085],
];
const BASE: Profile = [
  [0, -0.26],
  [0.058, -0.24],
  [0.052, -0.228],
];

/** The flame that the angler is lit by, on an iron crook over the foredeck. */
export function addBowLantern(builder: SceneryBuilder): void {
  const { rise, curl } = CROOK;
  const root = hullPoint(1, 1).add(point(0, 0, 0.07));
  const hook = trace(4, (share) =>
    point(0, rise + curl * Math.sin(share * Math.PI), curl * (1 - Math.cos(share * Math.PI))).add(root),
  );
  const foot = hook[hook.length - 1];
  tube(builder, IRON, { path: [root, ...hook], radius: 0.01, sides: 4 });
  for (const profile of [ROOF, BASE]) turned(builder, IRON, { foot, profile, sides: SIDES });
  turned(builder, PAPER, {
    foot,
    profile: SHADE,
    sides: SIDES,
    touchUp: (vertex, _u, v) => (vertex.glow = 4.2 / (1 + 8 * (v - 0.45) ** 2)),
  });
}
