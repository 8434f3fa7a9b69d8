import type { Color, Vector3 } from 'three';
import { Random } from '@/maths/random';
import { lerp, smoothstep } from '@/maths/scalar';
import { LOCK_HEIGHTS, LOCKS, TRUNK } from '../rig/joints';
import { HEAD_CENTRE } from '../rig/measures';
import { PALETTE, tone } from '../sculpt/palette';
import { addSurface, bindTo, type FigureDraft } from '../sculpt/surfaces';
import { centred, through } from '../sculpt/shapes';
import { byHeight } from '../sculpt/weights';
import { sculptClump } from './clump';
import { sideLocks, type Tress, tressesOnHead } from './hairstyle';
import { hairline, offScalp, onScalp } from './scalp';

/** A band of shine crosses her hair at this height, and each clump takes it a little higher or lower. */
const SHINE = { height: 0.073, bandsAMetre: 22, stray: 0.1 };
const BRIGHTNESS = { least: 0.9, most: 1.05 };
/** Hair is lit mostly as one mass. This much of each clump's own shape shows. */
const OWN_SHAPE = 0.35;
/** It lies just under the clumps, and turns in at the nape, between two bearings. It is too far off the shine to take any. */
const CAP = { lift: -0.001, tuck: 0.016, from: 1.4, to: 2.4, colour: '#a2b4d0', offShine: 9 };

/** Dark at the root, and again where it runs into the tie. */
function colourOf({ gathered, aquaTip = 0 }: Tress, along: number): Color {
  const lit = gathered ? 0.35 + 0.5 * Math.sin(along * Math.PI) : smoothstep(-0.1, 0.35, along);
  const dyed = aquaTip * smoothstep(0.55, 1, along);
  return tone(PALETTE.hairRoot).lerp(tone(PALETTE.hair), lit).lerp(tone(PALETTE.aqua), dyed);
}

function sculptTress(draft: FigureDraft, tress: Tress, random: Random): void {
  const { points, halfWidth, rows, gathered = false, shade = 1 } = tress;
  const path = through(points);
  const brightness = shade * random.between(BRIGHTNESS.least, BRIGHTNESS.most);
  const shineShift = random.between(-SHINE.stray, SHINE.stray);
  sculptClump(draft, {
    path,
    halfWidth,
    rows,
    gathered,
    seed: random.between(0, 50),
    outward: (along) => offScalp(path(along)),
    colour: (along) => colourOf(tress, along).multiplyScalar(brightness),
    offShine: (_along, { y }) => (y - SHINE.height) * SHINE.bandsAMetre + shineShift,
    normal: (place, trueNormal) => offScalp(place).lerp(trueNormal, OWN_SHAPE),
  });
}

function cap(u: number, v: number): Vector3 {
  const bearing = centred(u) * Math.PI;
  const tuck = CAP.tuck * smoothstep(CAP.from, CAP.to, Math.abs(bearing)) * v ** 4;
  return onScalp(bearing, lerp(Math.PI / 2, hairline(bearing), v), CAP.lift - tuck);
}

export function sculptHair(draft: FigureDraft): void {
  const random = new Random(7);
  bindTo(draft, TRUNK.head, HEAD_CENTRE);
  addSurface(draft, cap, 24, 10, { finish: 'hair', colour: CAP.colour, uv: () => [0, CAP.offShine] });
  for (const tress of tressesOnHead(random)) sculptTress(draft, tress, random);
  LOCKS.forEach((joints, index) => {
    const stops = joints.map((joint, link): [number, number] => [joint, LOCK_HEIGHTS[link]]);
    bindTo(draft, byHeight(...stops), HEAD_CENTRE);
    for (const tress of sideLocks(index === 0 ? 1 : -1)) sculptTress(draft, tress, random);
  });
}
