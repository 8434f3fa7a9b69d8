import { lerp } from '@/maths/scalar';
import { addSheet, type Paint, type SceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import { faceAt, TOP } from './face';
import { bare, INLAY } from './inlay';
import { FOOT_STOPS, HAND_STOPS, type Stop } from './route';

/** Metres: half its width, how far it stands out, and how far its root runs down the face. `rim` is how far below the stop its top lies. */
const LEDGES = {
  hand: { half: 0.12, out: 0.085, root: 0.17, rim: 0.008 },
  foot: { half: 0.16, out: 0.135, root: 0.22, rim: 0 },
};
/** From the root up to the edge and back to the face: shares of its root, of its reach and of its width, and its glow. */
const PROFILE = [
  { drop: 1, reach: -0.1, width: 0.55, glow: 0 },
  { drop: 0.45, reach: 0.6, width: 0.85, glow: 0 },
  { drop: 0.14, reach: 1, width: 1, glow: 0 },
  { drop: 0.02, reach: 1, width: 1, glow: 1 },
  { drop: 0, reach: 0.85, width: 0.95, glow: 0.5 },
  { drop: 0, reach: -0.2, width: 1, glow: 0 },
];
const EDGE_GLOW = 0.9;
/** Two lines of waves run up the face, one either side of the holds. */
const WAVES = { x: 0.6, height: 0.045, length: 0.46, from: 0.3 };

function addLedge(
  stone: SceneryBuilder,
  paint: Paint,
  { at: stop }: Stop,
  { half, out, root, rim }: typeof LEDGES.hand,
): void {
  addSheet(stone, 6, PROFILE.length - 1, paint, (vertex, u, v) => {
    const { drop, reach, width, glow } = PROFILE[Math.round(v * (PROFILE.length - 1))];
    const across = 1 - 2 * u;
    const chipped = 1 + 0.5 * Math.abs(across) * noise(u * 4 + stop.y * 9, v * 2, stop.y * 5);
    const y = stop.y - rim - drop * root * chipped;
    vertex.at.set(stop.x + across * half * width * chipped, y, faceAt(y) - out * reach * (1 - across ** 4));
    vertex.colour.multiplyScalar(lerp(1.7, 0.6, drop));
    vertex.glow = EDGE_GLOW * glow;
  });
}

/** A ledge under each stop of the route, edged with light, and the marks that show the way from the water. */
export function addHolds(stone: SceneryBuilder, paint: Paint): void {
  const onFace = (stops: Stop[][]): Stop[] => stops.flat().filter(({ on }) => on === 'face');
  for (const stop of onFace(HAND_STOPS)) addLedge(stone, paint, stop, LEDGES.hand);
  for (const stop of onFace(FOOT_STOPS)) addLedge(stone, paint, stop, LEDGES.foot);
  for (const side of [1, -1]) {
    const path = trace(72, (share) => {
      const y = lerp(WAVES.from, TOP - 0.06, share);
      const crest = 1 - 2 * Math.abs(Math.sin((Math.PI * y) / WAVES.length));
      return point(side * (WAVES.x + WAVES.height * crest), y, faceAt(y));
    });
    tube(stone, INLAY, { path, radius: 0.013, sides: 4, touchUp: bare });
  }
}
