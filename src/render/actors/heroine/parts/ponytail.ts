import type { Color } from 'three';
import { interpolate } from '@/maths/curves';
import { Random } from '@/maths/random';
import { fract, GOLDEN_ANGLE, lerp, smoothstep, TAU } from '@/maths/scalar';
import { PONYTAIL } from '../rig/joints';
import { AXIS, HEAD_CENTRE, ponytailPath } from '../rig/measures';
import { PALETTE, tone } from '../sculpt/palette';
import { bindTo, type FigureDraft } from '../sculpt/surfaces';
import { bell, perRow, point, tangentOf } from '../sculpt/shapes';
import { between } from '../sculpt/weights';
import { sculptClump } from './clump';

const DEEP_IN_HAIR = '#41609f';
/** From the core outward. `spread` scales the tail's radius. */
const LAYERS = [
  { count: 4, spread: 0.45, shortest: 0.85, halfWidth: 0.034, shade: 0.3 },
  { count: 11, spread: 1, shortest: 0.55, halfWidth: 0.029, shade: 0.92 },
  { count: 4, spread: 1.45, shortest: 0.6, halfWidth: 0.006, shade: 1.05 },
];
/** Each row is a share of the way down, and the tail's radius there. */
const radiusAt = interpolate([
  [0, 0.006],
  [0.06, 0.012],
  [0.16, 0.027],
  [0.4, 0.046],
  [0.7, 0.05],
  [1, 0.036],
]);
/** Metres by which a clump's tip may flick aside, and back. */
const FLICK = { right: -0.06, left: 0.07, back: -0.05, forward: 0.01, recoil: 0.3 };
/** Radians that a clump winds round the tail. */
const TWIST = 0.9;
/** The band of shine lies this share of the way down, and each clump takes it a little higher or lower. */
const SHINE = { down: 0.19, width: 0.11, bands: 11, stray: 0.25 };
const BRIGHTNESS = { least: 0.68, most: 1.05 };
/** The hair is lit mostly as one mass. This much of each clump's own shape shows. */
const OWN_SHAPE = 0.4;

/** Bright at the shine and toward the end, and dyed at the tip of the longer clumps. */
function colourOf(along: number, length: number, brightness: number): Color {
  const down = along * length;
  const lit = Math.max(bell(down - SHINE.down, SHINE.width), lerp(0.2, 0.9, smoothstep(0.35, 0.75, down)));
  return tone(PALETTE.hairRoot)
    .lerp(tone(PALETTE.hair), lit)
    .lerp(tone(PALETTE.aqua), smoothstep(0.5, 1, along) * length)
    .multiply(tone(DEEP_IN_HAIR).lerp(tone('#ffffff'), brightness));
}

export function sculptPonytail(draft: FigureDraft): void {
  const random = new Random(11);
  const clumps = LAYERS.flatMap((layer) => Array.from({ length: layer.count }, () => layer));
  clumps.forEach(({ spread, shortest, halfWidth, shade }, index) => {
    const length = random.between(shortest, 1);
    const flick = point(
      random.between(FLICK.right, FLICK.left),
      0,
      random.between(FLICK.back, FLICK.forward),
    );
    const brightness = shade * random.between(BRIGHTNESS.least, BRIGHTNESS.most);
    const shineShift = random.between(-SHINE.stray, SHINE.stray);
    const angle = index * GOLDEN_ANGLE;
    const outward = perRow((along) =>
      AXIS.x.clone().applyAxisAngle(tangentOf(ponytailPath, along * length), angle + along * TWIST),
    );
    const chain = PONYTAIL[Math.floor(fract(angle / TAU) * PONYTAIL.length)];
    bindTo(draft, (_u, v) => between(chain, v * length), HEAD_CENTRE);
    sculptClump(draft, {
      path: (along) =>
        ponytailPath(along * length)
          .addScaledVector(outward(along), spread * radiusAt(along * length))
          .addScaledVector(flick, spread * (along ** 4 - FLICK.recoil * Math.sin(along * Math.PI) * along)),
      outward,
      halfWidth,
      rows: 25,
      seed: random.between(0, 50),
      colour: (along) => colourOf(along, length, brightness),
      offShine: (along) => (along * length - SHINE.down) * SHINE.bands + shineShift,
      normal: (_place, trueNormal, along) => outward(along).clone().lerp(trueNormal, OWN_SHAPE),
    });
  });
}
