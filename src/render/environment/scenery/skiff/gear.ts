import { SKIFF } from '@/waters/measures';
import type { Paint, SceneryBuilder } from '../shapes/sheets';
import { rope, slung, winding } from '../shapes/rope';
import { beam, point, type Profile, trace, tube, turned } from '../shapes/sweep';
import { addBowLantern } from './bowLantern';
import { THWART_HEIGHT } from './frame';
import { hullPoint, ROD_SOCKET } from './lines';

const WICKER: Paint = { colour: [0.62, 0.4, 0.17], figure: 0.4 };
const LEATHER: Paint = { colour: [0.12, 0.05, 0.025], figure: 0.3 };
const CREEL = { x: 0.2, z: -1.17, height: 0.3, radius: 0.17, courses: 10, stakes: 18 };
const COIL = point(-0.24, THWART_HEIGHT + 0.018, 1.1);

function addCreel(builder: SceneryBuilder): void {
  const { height, radius, courses, stakes } = CREEL;
  const foot = point(CREEL.x, SKIFF.floor + 0.03, CREEL.z);
  const belly = trace(courses, (share) =>
    point(radius * (0.75 + 0.25 * Math.sin(share * 2.5)), height * share, 0),
  );
  const lid = [1.02, 0.78, 0.54, 0.3, 0].map((share) =>
    point(radius * share, height + 0.05 - 0.03 * share, 0),
  );
  const outline = [...belly, ...lid];
  // Each course is its own band, passing over the stakes that its neighbours pass under.
  outline.slice(1).forEach((upper, course) => {
    const profile: Profile = [outline[course], upper].map(({ x, y }) => [x, y]);
    turned(builder, WICKER, {
      foot,
      profile,
      sides: stakes,
      touchUp: ({ colour }, u, v) => {
        const isOver = (Math.round(u * stakes) + course) % 2 === 0;
        colour.multiplyScalar((isOver ? 1.25 : 0.35) * (0.6 + 0.4 * v) * (0.5 + (0.5 * course) / courses));
      },
    });
  });
  const strap = trace(8, (share) => {
    const angle = share * Math.PI;
    return point(0, height * 0.6 + 0.19 * Math.sin(angle) ** 0.5, radius * 1.06 * Math.cos(angle)).add(foot);
  });
  beam(builder, LEATHER, { path: strap, width: 0.008, thickness: 0.035, up: point(1, 0, 0), capped: false });
}

function addRodSocket(builder: SceneryBuilder): void {
  const { seat, elevation } = ROD_SOCKET;
  const path = [THWART_HEIGHT - seat.y, 0.08].map((rise) =>
    point(0, rise, -rise / Math.tan(elevation)).add(seat),
  );
  tube(builder, LEATHER, { path, radius: 0.028, capped: true });
}

/** A creel, the rod's socket, a lantern, a coil of rope, and the painter made fast to the stem. */
export function addGear(builder: SceneryBuilder): void {
  addCreel(builder);
  addRodSocket(builder);
  addBowLantern(builder);
  rope(builder, [...winding(COIL, 3, [0.055, 0.15], 0), ...winding(COIL, 3, [0.15, 0.11], 0.7).slice(1)]);
  const head = hullPoint(1, 1);
  const hitch = winding(head, 2, [0.056, 0.056]).reverse();
  rope(builder, [
    ...hitch,
    ...slung(point(-0.05, head.y + 0.02, head.z + 0.2), point(-0.2, 0.1, -1.2), -0.12),
  ]);
}
