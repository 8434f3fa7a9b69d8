import type { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { lerp, TAU } from '@/maths/scalar';
import { weathered } from '../paints';
import { addSheet, type Paint, type SceneryBuilder, sceneryBuilder } from '../shapes/sheets';
import { point, tube } from '../shapes/sweep';

const REED: Paint = { colour: [0.24, 0.36, 0.12], figure: 0 };
const STRAW: Paint = { colour: [0.46, 0.4, 0.19], figure: 0 };
const CATTAIL: Paint = { colour: [0.22, 0.11, 0.05], figure: 0 };
/** Metres that a tip one metre up moves in the wind. */
const SWAY = 0.045;

interface Blade {
  root: Vector3;
  /** A negative height hangs down. */
  height: number;
  lean: number;
  bearing: number;
  width: number;
  joints: number;
}

/** A leaf that tapers to a point and bows over. */
function addBlade(
  builder: SceneryBuilder,
  paint: Paint,
  { root, height, lean, bearing, width, joints }: Blade,
): void {
  const [outX, outZ] = [Math.sin(bearing), Math.cos(bearing)];
  addSheet(builder, 1, joints, paint, (vertex, u, v) => {
    const along = v ** 0.65;
    const across = (u - 0.5) * width * (1 - along ** 3);
    const out = lean * (0.25 * along + 0.75 * along ** 3.5);
    const y = height * along - 0.4 * lean * along ** 6;
    vertex.at.set(outX * out + outZ * across, y, outZ * out - outX * across).add(root);
    vertex.grain.y = v === 1 ? 0 : 2 * u - 1;
    vertex.colour.multiplyScalar(lerp(0.25, 1.25, along ** 1.5));
    vertex.sway = SWAY * Math.abs(height) * along ** 3;
  });
}

function addCattail(builder: SceneryBuilder, root: Vector3, height: number, bearing: number): void {
  const lean = 0.08;
  addBlade(builder, STRAW, { root, height, lean, bearing, width: 0.018, joints: 2 });
  const path = [0.82, 0.835, 0.92, 0.935].map((along) => {
    const out = lean * along ** 2.2;
    return point(Math.sin(bearing) * out, height * along, Math.cos(bearing) * out).add(root);
  });
  tube(
    builder,
    { ...CATTAIL, sway: SWAY * height * 0.7 },
    {
      path,
      radius: (v) => (v % 1 === 0 ? 0 : 0.021),
      sides: 4,
      touchUp: ({ grain }) => grain.set(0, 0),
    },
  );
}

export interface Tuft {
  blades: number;
  cattails: number;
  joints: number;
  radius: number;
  /** The y of its roots, and of its tallest tips. */
  foot: number;
  top: number;
  width: number;
}

/** A clump of reeds or sedge about the origin, tallest in the middle and splaying outward. */
export function createTuft(
  random: Random,
  { blades, cattails, joints, radius, foot, top, width }: Tuft,
): SceneryBuilder {
  const tuft = sceneryBuilder();
  for (let index = 0; index < blades + cattails; index++) {
    const [bearing, out] = [random.between(0, TAU), random.next() ** 0.6];
    const root = point(radius * out * Math.sin(bearing), foot, radius * out * Math.cos(bearing));
    if (index >= blades) {
      addCattail(tuft, root, top * random.between(0.95, 1.2) - foot, bearing);
      continue;
    }
    addBlade(tuft, weathered(random.chance(0.16) ? STRAW : REED, random, 0.4), {
      root,
      height: top * random.between(0.55, 1.05) * (1 - 0.3 * out) - foot,
      lean: top * random.between(0.06, 0.5),
      bearing: bearing + random.between(-1.3, 1.3),
      width,
      joints,
    });
  }
  return tuft;
}
