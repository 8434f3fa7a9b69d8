import type { Vector3 } from 'three';
import { interpolate } from '@/maths/curves';
import { Random } from '@/maths/random';
import { GOLDEN_ANGLE, lerp, smoothstep, TAU } from '@/maths/scalar';
import { PONYTAIL, TRUNK } from '../rig/joints';
import { AXIS, HAIR_TIE, HEAD_CENTRE, ponytailPath } from '../rig/measures';
import { GOLD, jewel } from '../sculpt/ornaments';
import { PALETTE, tone } from '../sculpt/palette';
import type { Sculpt } from '../sculpt/Sculpt';
import { bell, perRow, point, sweep, tangentOf, through } from '../sculpt/shapes';
import { between } from '../sculpt/weights';
import { sculptClump } from './clump';
import { onScalp } from './scalp';

const DEEP_IN_HAIR = '#41609f';
/** From the core outward. `spread` scales the tail's radius. */
const LAYERS = [
  { count: 4, spread: 0.45, shortest: 0.85, halfWidth: 0.034, shade: 0.3 },
  { count: 11, spread: 1, shortest: 0.55, halfWidth: 0.029, shade: 0.92 },
  { count: 4, spread: 1.45, shortest: 0.6, halfWidth: 0.006, shade: 1.05 },
];
const radiusAt = interpolate([
  [0, 0.006],
  [0.06, 0.012],
  [0.16, 0.027],
  [0.4, 0.046],
  [0.7, 0.05],
  [1, 0.036],
]);

function tail(sculpt: Sculpt): void {
  const random = new Random(11);
  const clumps = LAYERS.flatMap((layer) => Array.from({ length: layer.count }, () => layer));
  clumps.forEach(({ spread, shortest, halfWidth, shade }, index) => {
    const length = random.between(shortest, 1);
    const flick = point(random.between(-0.06, 0.07), 0, random.between(-0.05, 0.01)).multiplyScalar(spread);
    const [brightness, shineShift] = [shade * random.between(0.68, 1.05), random.between(-0.25, 0.25)];
    const outward = perRow((along) =>
      AXIS.x
        .clone()
        .applyAxisAngle(tangentOf(ponytailPath, along * length), index * GOLDEN_ANGLE + along * 0.9),
    );
    const chain = PONYTAIL[Math.floor((((index * GOLDEN_ANGLE) / TAU) % 1) * PONYTAIL.length)];
    sculpt.bind((_u, v) => between(chain, v * length), HEAD_CENTRE);
    sculptClump(sculpt, {
      path: (along) =>
        ponytailPath(along * length)
          .addScaledVector(outward(along), spread * radiusAt(along * length))
          .addScaledVector(flick, along ** 4 - 0.3 * Math.sin(along * Math.PI) * along),
      outward,
      halfWidth,
      rows: 25,
      seed: random.between(0, 50),
      colour: (along) =>
        tone(PALETTE.hairRoot)
          .lerp(
            tone(PALETTE.hair),
            Math.max(
              bell(along * length - 0.19, 0.11),
              lerp(0.2, 0.9, smoothstep(0.35, 0.75, along * length)),
            ),
          )
          .lerp(tone(PALETTE.aqua), smoothstep(0.5, 1, along) * length)
          .multiply(tone(DEEP_IN_HAIR).lerp(tone('#ffffff'), brightness)),
      offShine: (along) => (along * length - 0.19) * 11 + shineShift,
      normal: (_place, trueNormal, along) => outward(along).clone().lerp(trueNormal, 0.4),
    });
  });
}

function ornaments(sculpt: Sculpt): void {
  sculpt.bind(TRUNK.head, HEAD_CENTRE);
  const tie = (t: number): Vector3 =>
    HAIR_TIE.clone().add(point(0, lerp(-0.006, 0.026, t), lerp(0.007, -0.023, t)));
  sculpt.surface(
    sweep(
      tie,
      (t) => 0.022 + 0.003 * Math.cos(t * 2 * TAU),
      () => AXIS.x,
    ),
    14,
    8,
    { ...GOLD, ink: 0.6 },
  );
  const pin = (t: number): Vector3 => point(lerp(-0.08, 0.09, t), 0.108 + t * 0.036, -0.098);
  sculpt.surface(
    sweep(
      pin,
      (t) => lerp(0.0015, 0.004, t),
      () => AXIS.z,
    ),
    6,
    1,
    GOLD,
  );
  jewel(sculpt, pin(1.03), [0.008, 0.013, 0.006]);
  // A fin over each ear.
  for (const side of [1, -1]) {
    const root = onScalp(side * 1.42, 0.26, 0.016);
    for (let ray = 0; ray < 3; ray++) {
      const offsets = [
        point(),
        point(side * 0.006, 0.01 - ray * 0.008, -0.03),
        point(side * 0.008, 0.05 - ray * 0.025, -0.078 + ray * 0.005),
      ];
      const path = through(offsets.map((offset) => offset.add(root)));
      sculpt.surface(
        sweep(
          path,
          (t) => 0.008 * Math.sin(Math.PI * lerp(0.15, 1, t)),
          () => AXIS.x,
          0.45,
        ),
        4,
        6,
        { ...GOLD, ink: 0.5 },
      );
    }
    jewel(sculpt, root.add(point(side * 0.003, 0, 0.002)), [0.007, 0.011, 0.008]);
  }
}

export function sculptPonytail(sculpt: Sculpt): void {
  tail(sculpt);
  ornaments(sculpt);
}
