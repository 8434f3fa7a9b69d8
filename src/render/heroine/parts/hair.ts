import type { Vector3 } from 'three';
import { Random } from '@/maths/random';
import { lerp, smoothstep, TAU, wrapAngle } from '@/maths/scalar';
import { LOCKS, TRUNK } from '../rig/joints';
import { HAIR_TIE, HEAD_CENTRE } from '../rig/measures';
import { PALETTE, tone } from '../sculpt/palette';
import type { Sculpt } from '../sculpt/Sculpt';
import { centred, point, through } from '../sculpt/shapes';
import { byHeight } from '../sculpt/weights';
import { sculptClump } from './clump';

const SCALP = { centre: point(0, 0.028, -0.006), radii: point(0.082, 0.1, 0.096) };
const SHINE_HEIGHT = 0.073;

/** Bearings round the head, in radians from the nose. The parting is off centre. */
const FRINGE: readonly [root: number, tip: number, tipElevation: number, halfWidth: number, lift: number][] =
  [
    [0.3, -0.06, -0.36, 0.014, 0.012],
    [0.18, -0.36, -0.06, 0.019, 0.009],
    [0, -0.64, -0.1, 0.02, 0.012],
    [-0.2, -0.9, -0.3, 0.019, 0.009],
    [-0.5, -1.08, -0.55, 0.017, 0.011],
    [0.32, 0.13, 0, 0.015, 0.006],
    [0.42, 0.38, 0.22, 0.014, 0.003],
    [0.5, 0.68, -0.02, 0.017, 0.011],
    [0.65, 0.92, -0.25, 0.018, 0.009],
    [0.9, 1.1, -0.55, 0.016, 0.011],
    [0.2, -0.25, -0.2, 0.004, 0.016],
    [0.45, 0.52, -0.14, 0.004, 0.015],
    [-0.1, -0.8, -0.42, 0.004, 0.017],
  ];
const SIDE_LOCKS: readonly [bearing: number, length: number, halfWidth: number][] = [
  [1.17, 0.15, 0.018],
  [1.36, 0.115, 0.018],
  [1.04, 0.095, 0.009],
];
const SWEPT_CLUMPS = 20;
const NAPE_CLUMPS = 7;

export function onScalp(bearing: number, elevation: number, lift = 0): Vector3 {
  const girth = elevation > 0 ? Math.cos(elevation) : 1 - 0.1 * elevation ** 2;
  const direction = point(
    Math.sin(bearing) * girth,
    elevation > 0 ? Math.sin(elevation) : elevation,
    Math.cos(bearing) * girth,
  );
  return direction.multiply(SCALP.radii.clone().addScalar(lift)).add(SCALP.centre);
}

const hairline = (bearing: number): number =>
  lerp(0.62, -0.8, smoothstep(0.75, 2.3, Math.abs(wrapAngle(bearing))));
const offScalp = ({ x, y, z }: Vector3): Vector3 =>
  point(x, Math.max(y - SCALP.centre.y, 0), z - SCALP.centre.z).normalize();

/** A line over the scalp, from the hairline to the tie. */
function sweptBack(bearing: number): Vector3[] {
  const from = onScalp(bearing, hairline(bearing)).sub(SCALP.centre).normalize();
  const to = HAIR_TIE.clone().sub(SCALP.centre).normalize();
  return [0, 0.2, 0.4, 0.6, 0.8, 1].map((along) => {
    const direction = from.clone().lerp(to, along).normalize();
    const lift = along === 0 ? -0.002 : 0.004 + 0.004 * Math.sin(along * Math.PI);
    return direction
      .multiplyScalar(1 / direction.clone().divide(SCALP.radii).length() + lift)
      .add(SCALP.centre);
  });
}

export function sculptHair(sculpt: Sculpt): void {
  const random = new Random(7);
  const clump = (
    points: Vector3[],
    halfWidth: number,
    rows: number,
    { gathered = false, shade = 1, aquaTip = 0 } = {},
  ): void => {
    const path = through(points);
    const [brightness, shineShift] = [shade * random.between(0.9, 1.05), random.between(-0.1, 0.1)];
    sculptClump(sculpt, {
      path,
      halfWidth,
      rows,
      gathered,
      seed: random.between(0, 50),
      outward: (along) => offScalp(path(along)),
      colour: (along) =>
        tone(PALETTE.hairRoot)
          .lerp(
            tone(PALETTE.hair),
            gathered ? 0.35 + 0.5 * Math.sin(along * Math.PI) : smoothstep(-0.1, 0.35, along),
          )
          .lerp(tone(PALETTE.aqua), aquaTip * smoothstep(0.55, 1, along))
          .multiplyScalar(brightness),
      offShine: (_along, { y }) => (y - SHINE_HEIGHT) * 22 + shineShift,
      normal: (place, trueNormal) => offScalp(place).lerp(trueNormal, 0.35),
    });
  };

  sculpt.bind(TRUNK.head, HEAD_CENTRE);
  const cap = (u: number, v: number): Vector3 => {
    const bearing = centred(u) * Math.PI;
    return onScalp(
      bearing,
      lerp(Math.PI / 2, hairline(bearing), v),
      -0.001 - 0.016 * smoothstep(1.4, 2.4, Math.abs(bearing)) * v ** 4,
    );
  };
  sculpt.surface(cap, 24, 10, { finish: 'hair', colour: '#a2b4d0', uv: () => [0, 9] });
  for (let index = 0; index < SWEPT_CLUMPS; index++) {
    clump(sweptBack(lerp(0.95, TAU - 0.95, index / (SWEPT_CLUMPS - 1))), 0.021, 9, { gathered: true });
  }
  for (const bearing of [-1, -0.5, 0, 0.5, 1]) {
    const overCrown = [
      onScalp(bearing, 0.9, -0.004),
      onScalp(bearing * 1.25, 1.25, 0.002),
      point(bearing * 0.035, 0.123, -0.04),
      HAIR_TIE,
    ];
    clump(overCrown, 0.022, 7, { gathered: true });
  }
  for (let index = 0; index < NAPE_CLUMPS; index++) {
    const bearing = Math.PI + centred(index / (NAPE_CLUMPS - 1)) * 1.05;
    const tip = onScalp(bearing + random.between(-0.1, 0.1), random.between(-1.3, -1.05), -0.036);
    clump(
      [onScalp(bearing, 0.1, -0.002), onScalp(bearing, -0.4, -0.001), onScalp(bearing, -0.75, -0.014), tip],
      0.017,
      6,
      { shade: 0.8 },
    );
  }
  for (const [root, tip, elevation, halfWidth, lift] of FRINGE) {
    const at = (share: number, height: number, off: number): Vector3 =>
      onScalp(lerp(root, tip, share), height, off);
    const crown = [at(0.3, 1.66, -0.003), at(0.2, 1.28, lift * 0.7), at(0.4, 0.88, lift * 1.25)];
    clump(
      [
        ...crown,
        at(0.72, 0.45, lift + 0.004),
        at(0.93, lerp(0.45, elevation, 0.55), lift),
        at(1, elevation, lift - 0.008),
      ],
      halfWidth,
      16,
    );
  }
  LOCKS.forEach(([root, middle, end], index) => {
    const side = index === 0 ? 1 : -1;
    sculpt.bind(byHeight([root, 0.02], [middle, -0.06], [end, -0.15]), HEAD_CENTRE);
    for (const [bearing, length, halfWidth] of SIDE_LOCKS) {
      const at = (share: number, height: number, off: number): Vector3 =>
        onScalp(side * bearing * share, height, off);
      const hanging = [
        point(side * 0.075, -0.012 - length * 0.55, 0.043),
        point(side * 0.063, -length, 0.056),
      ];
      const onHead = [
        at(0.8, 1.4, -0.002),
        at(0.9, 1, 0.01),
        at(1, 0.6, 0.014),
        at(1, 0, 0.011),
        at(1, -0.55, 0.005),
      ];
      clump([...onHead, ...hanging], halfWidth, 18, { aquaTip: length * 3.5 });
    }
  });
}
