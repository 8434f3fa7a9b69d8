import type { Vector3 } from 'three';
import { interpolate } from '@/maths/curves';
import { lerp, TAU } from '@/maths/scalar';
import { TRUNK } from '../rig/joints';
import { AXIS, HEAD_CENTRE } from '../rig/measures';
import { cord, jewel } from '../sculpt/ornaments';
import { PALETTE } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft } from '../sculpt/surfaces';
import { bell, centred, loft, point } from '../sculpt/shapes';

const CHIN = -0.1;
const CROWN = 0.12;

const LIPS = { upper: -0.057, lower: -0.064, thickness: 0.004, halfWidth: 0.011, pout: 0.003 };
const NOSE_HALF_WIDTH = 0.008;
/** An ear is a flattened ball that leans out and back. */
const EAR = {
  x: 0.074,
  y: -0.016,
  z: -0.004,
  halfHeight: 0.02,
  halfWidth: 0.011,
  thickness: 0.004,
  lean: 0.25,
  splay: 0.005,
};
const EARRING = { x: 0.071, lobe: -0.033, chain: 0.016, stone: -0.061 };

/** Each row is height, half width, front and back. */
const skull = loft(
  [
    [CHIN, 0.002, 0.073, 0.066],
    [-0.096, 0.012, 0.081, 0.048],
    [-0.084, 0.03, 0.082, 0.015],
    [-0.064, 0.052, 0.085, -0.022],
    [-0.041, 0.065, 0.087, -0.052],
    [-0.02, 0.072, 0.085, -0.076],
    [0, 0.075, 0.081, -0.088],
    [0.03, 0.077, 0.084, -0.094],
    [0.06, 0.074, 0.079, -0.094],
    [0.09, 0.06, 0.06, -0.078],
    [0.11, 0.038, 0.034, -0.053],
    [CROWN, 0.002, -0.008, -0.012],
  ],
  2.25,
);

/** Each row is a height, and how far the nose stands out there. */
const noseProfile = interpolate([
  [-0.048, 0],
  [-0.042, 0.004],
  [-0.035, 0.0135],
  [-0.024, 0.008],
  [-0.005, 0.002],
  [0.012, 0],
]);

/** Columns crowd to the front and rows to the chin. */
function head(u: number, v: number): Vector3 {
  const angle = Math.PI * (0.35 * centred(u) + 0.65 * centred(u) ** 3);
  const place = skull(angle, lerp(CHIN, CROWN, 0.5 * v + 0.5 * v ** 4));
  const { x, y } = place;
  const lips =
    (bell(y - LIPS.upper, LIPS.thickness) + bell(y - LIPS.lower, LIPS.thickness)) * bell(x, LIPS.halfWidth);
  if (Math.cos(angle) > 0) place.z += noseProfile(y) * bell(x, NOSE_HALF_WIDTH) + LIPS.pout * lips;
  return place;
}

function ear(draft: FigureDraft, side: number): void {
  const shell = (u: number, v: number): Vector3 => {
    const [girth, y] = [Math.sin(v * Math.PI), Math.cos(v * Math.PI) * EAR.halfHeight];
    const [out, forward] = [girth * Math.sin(u * TAU), girth * Math.cos(u * TAU)];
    return point(
      side * (EAR.x + y * EAR.lean + EAR.thickness * out - EAR.splay * forward),
      EAR.y + y,
      EAR.z + EAR.halfWidth * forward - y * EAR.lean,
    );
  };
  addSurface(draft, shell, 8, 6, { finish: 'skin', colour: '#f3c9bd', ink: 0.6 });
  cord(draft, (t) => point(side * EARRING.x, EARRING.lobe - t * EARRING.chain, 0), 0.001, 1, AXIS.x);
  jewel(draft, point(side * EARRING.x, EARRING.stone, 0), [0.005, 0.014, 0.004]);
}

export function sculptHead(draft: FigureDraft): void {
  bindTo(draft, TRUNK.head, HEAD_CENTRE);
  // Her profile needs its rows at every quality.
  addSurface(draft, head, 32 / Math.sqrt(draft.detail), 34 / Math.sqrt(draft.detail), {
    face: true,
    finish: 'skin',
    colour: PALETTE.skin,
    // The features are drawn in millimetres from between the eyes, y down. Behind the ears there is nothing to draw.
    uv: (_u, _v, { x, y, z }) => [z < 0.01 && y > -0.08 ? Math.sign(x) * 90 : x * 1000, -y * 1000],
    // True normals shade a cheek gaunt, so the face is lit as an egg.
    normal: ({ x, y, z }, trueNormal) =>
      point(x, (y + 0.02) * 0.35, z + 0.01)
        .normalize()
        .lerp(trueNormal, 0.06),
    ink: (_u, _v, { x, y }) => 0.8 * (1 - bell(x, 0.02) * bell(y + 0.04, 0.035)),
  });
  ear(draft, 1);
  ear(draft, -1);
}
