import { lerp, TAU } from '@/maths/scalar';
import { TRUNK } from '../rig/joints';
import { AXIS, HAIR_TIE, HEAD_CENTRE } from '../rig/measures';
import { GOLD, jewel } from '../sculpt/ornaments';
import { addSurface, bindTo, type FigureDraft } from '../sculpt/surfaces';
import { type Path, point, sweep, through } from '../sculpt/shapes';
import { onScalp } from './scalp';

/** The ribbed ring that holds her ponytail. Its ends are measured from the tie. */
const RING = {
  from: point(0, -0.006, 0.007),
  to: point(0, 0.026, -0.023),
  radius: 0.022,
  rib: 0.003,
  ribs: 2,
};
const PIN = {
  tip: point(-0.08, 0.108, -0.098),
  head: point(0.09, 0.144, -0.098),
  thinnest: 0.0015,
  thickest: 0.004,
};
/** A fin over each ear. */
const FIN = { bearing: 1.42, elevation: 0.26, lift: 0.016, halfWidth: 0.008, thickness: 0.45 };
/** The middle and the tip of each of its rays, from its root, on her left. */
const RAYS = [
  [point(0.006, 0.01, -0.03), point(0.008, 0.05, -0.078)],
  [point(0.006, 0.002, -0.03), point(0.008, 0.025, -0.073)],
  [point(0.006, -0.006, -0.03), point(0.008, 0, -0.068)],
];

const ringAxis: Path = (along) => RING.from.clone().lerp(RING.to, along).add(HAIR_TIE);
const ring = sweep(ringAxis, (along) => RING.radius + RING.rib * Math.cos(along * RING.ribs * TAU), AXIS.x);
const pinAxis: Path = (along) => PIN.tip.clone().lerp(PIN.head, along);
const pin = sweep(pinAxis, (along) => lerp(PIN.thinnest, PIN.thickest, along), AXIS.z);
const rayWidth = (along: number): number => FIN.halfWidth * Math.sin(Math.PI * lerp(0.15, 1, along));

function sculptFin(draft: FigureDraft, side: number): void {
  const root = onScalp(side * FIN.bearing, FIN.elevation, FIN.lift);
  for (const ray of RAYS) {
    const path = through([root, ...ray.map(({ x, y, z }) => point(side * x, y, z).add(root))]);
    addSurface(draft, sweep(path, rayWidth, AXIS.x, FIN.thickness), 4, 6, { ...GOLD, ink: 0.5 });
  }
  jewel(draft, point(side * 0.003, 0, 0.002).add(root), [0.007, 0.011, 0.008]);
}

export function sculptHeaddress(draft: FigureDraft): void {
  bindTo(draft, TRUNK.head, HEAD_CENTRE);
  addSurface(draft, ring, 14, 8, { ...GOLD, ink: 0.6 });
  addSurface(draft, pin, 6, 1, GOLD);
  jewel(draft, pinAxis(1.03), [0.008, 0.013, 0.006]);
  for (const side of [1, -1]) sculptFin(draft, side);
}
