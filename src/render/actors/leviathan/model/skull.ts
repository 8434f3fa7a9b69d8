import type { Body, Point } from '@/anatomy/Body';
import { normalAt } from '@/anatomy/growths';
import { bell } from '@/maths/curves';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import { NAPE } from '../Spine';
import { OPENS, type Vertex } from './sheets';

/** What a sculptor would add to the smooth form, or cut from it. Each runs between two [x, turn] points. */
const RIDGES = {
  brow: { from: [7, 0.52], to: [11.4, 0.53], width: 0.55, height: 0.62 },
  socket: { from: [7.6, 0.27], to: [9.6, 0.25], width: 0.7, height: -0.3 },
  cheekbone: { from: [7.4, 0.02], to: [12.4, -0.03], width: 0.5, height: 0.42 },
  bridge: { from: [2, 0.62], to: [6.6, 0.56], width: 0.28, height: 0.16 },
  keel: { from: [3.4, 1], to: [13, 1], width: 0.34, height: 0.3 },
  furrow: { from: [6.6, 0.8], to: [12, 0.82], width: 0.45, height: -0.2 },
  nose: { from: [1, 0.5], to: [1.9, 0.5], width: 0.5, height: 0.34 },
  nostril: { from: [0.9, 0.44], to: [1.5, 0.44], width: 0.22, height: -0.36 },
  jawbone: { from: [3, -0.6], to: [12, -0.46], width: 0.5, height: 0.28 },
  chin: { from: [1.2, -1], to: [2.4, -1], width: 0.7, height: 0.3 },
} as const;

/** Radians, when it is wide open. */
const GAPE = 0.62;
/** The throat stretches over this much behind the hinge. */
const THROAT = 3.5;

function reliefAt(body: Body, x: number, turn: number): number {
  const perTurn = (body.ringAt(x).halfDepth * Math.PI) / 2;
  return Object.values(RIDGES).reduce((relief, { from, to, width, height }) => {
    const share = clamp((x - from[0]) / (to[0] - from[0]));
    const gap = Math.hypot(x - lerp(from[0], to[0], share), (turn - lerp(from[1], to[1], share)) * perTurn);
    return relief + height * bell(gap / width);
  }, 0);
}

/** A point of the sculpted skin, or `lift` above it. */
export function skinAt(body: Body, x: number, turn: number, lift = 0): Point {
  const point = body.point(x, turn);
  const out = normalAt(body, x, turn);
  const rise = lift + (x < NAPE ? reliefAt(body, x, turn) * smoothstep(0, 0.4, x) : 0);
  return {
    x: point.x + out.x * rise,
    y: point.y + out.y * rise,
    z: Math.abs(turn) === 1 ? 0 : point.z + out.z * rise,
  };
}

/** Swings a point of the lower jaw about its hinge. `share` is less where the skin only stretches. */
export function onJaw({ form }: Body, { x, y, z }: Point, share = 1): Vertex['opened'] {
  const [hingeX, hingeY] = form.mouth.corner;
  const angle = GAPE * share * smoothstep(hingeX + THROAT, hingeX - THROAT, x);
  const [cos, sin, aft, up] = [Math.cos(angle), Math.sin(angle), x - hingeX, y - hingeY];
  return { at: { x: hingeX + aft * cos - up * sin, y: hingeY + aft * sin + up * cos, z }, by: OPENS.jaw };
}
