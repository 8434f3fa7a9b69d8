import { lerp, smoothstep } from '@/maths/scalar';
import { HAND_SHAPES } from '@/render/actors/heroine/rig/handShapes';
import { point } from '@/render/actors/heroine/sculpt/shapes';
import type { CatchShape } from './CatchShape';
import { Drape, STIFF } from './Drape';
import { bustOf, faceOf, lookingAt, ROD_BEHIND, STANDING_FEET, type Trunk } from './figure';
import { bestOf, boundsOf, Placement } from './Placement';
import type { Hold } from './types';

const TRUNK: Trunk = { hips: [0, 0.96, -0.03], pelvis: [0.08, 0.1, -0.05], chest: [0.1, -0.05, 0.03] };
/** The height of the fish's middle, which is that of her chin. A tiny one is raised to her eyes, and seen against the sky. */
const HEIGHT = 1.47;
/** Metres from the middle of her palm to its heel and to her fingertips. */
const PALM = { heel: 0.05, tips: 0.1 };
/** The slope at which her hand falls away toward the wrist, which is thicker than the palm and would be in the fish's throat. */
const WRIST_DROP = 0.17;
/** Metres. A throat that hangs farther below the belly, as a pelican eel's does, is what rests on her palm. */
const DEEP_THROAT = 0.012;
/** Under the first length she holds it out toward a wider lens, so that it is nearer than her face and looks the larger. */
const TINY = { from: 0.15, to: 0.07 };
/** From the picture's axis: nose to nose with her, and side on to the eye. */
const YAW = -1.74;
const LIMP = { head: 0.3, tail: 2.4, belly: 0 };

/** A small fish lies along her left palm, at her chin, and looks back at her. */
export function handHold(shape: CatchShape): Hold {
  const { length, build } = shape;
  const isFlat = build === 'flatfish' || build === 'broad' || build === 'ray';
  const isTiny = length < TINY.from;
  const tininess = smoothstep(TINY.from, TINY.to, length);
  const tipped = isFlat ? 0.75 : lerp(0.3, 0.14, build === 'upright' ? 0 : tininess);
  const facing = lerp(-0.72, -0.6, tininess);
  const sag = build === 'slender' || length > 0.25 ? LIMP : STIFF;
  const drape = new Drape(length, 'z', [-PALM.heel - 0.02, PALM.tips], build === 'ray' ? STIFF : sag);
  const fish = new Placement(shape, drape, [-0.03, YAW - facing, isFlat ? -tipped : 0.06]);

  // A seahorse stands on the curl of its tail. Any other rests a little ahead of its middle, where it is heaviest.
  const offCentre = build === 'upright' ? 0 : 8 / length;
  const aslant = isFlat ? 0 : Math.tan(tipped);
  const [nearMiddle, lowest] = [offCentre, 0].map((cost) =>
    bestOf(shape.skin, ({ x, y, z }) => -y - aslant * x - cost * (z + 0.03 * length) ** 2),
  );
  const borne = shape.skin[nearMiddle].y - shape.skin[lowest].y > DEEP_THROAT ? lowest : nearMiddle;
  const { x, z } = fish.skin[borne];
  const { min, max } = boundsOf(fish.skin);
  fish.move(
    -0.04 - 0.14 * length - x,
    HEIGHT + 0.05 * tininess - (min.y + max.y) / 2,
    0.29 + 0.36 * length + 0.11 * tininess - z,
  );
  // A tiny one lies at the roots of her fingers, where the heel of her hand cannot hide it.
  const palm = point(...fish.way(0, -0.001, -0.006))
    .multiplyScalar(tininess)
    .add(fish.skin[borne]);

  return {
    fish,
    pose: {
      ...TRUNK,
      ...lookingAt(TRUNK, fish.eye, 0.1, -0.13),
      feet: STANDING_FEET,
      hands: [
        {
          at: palm.toArray(),
          facing: fish.way(isFlat ? 0 : Math.sin(tipped), isFlat ? 1 : Math.cos(tipped), -WRIST_DROP),
          pointing: fish.way(0.08, WRIST_DROP, 1),
          elbow: [0.5, -1, 0.2],
          shape: HAND_SHAPES.offer,
        },
        {
          at: [-0.26, 0.88, 0.05],
          facing: [1, 0, 0],
          pointing: [0, -1, 0.2],
          elbow: [-0.4, 0, -1],
          shape: HAND_SHAPES.loose,
        },
      ],
      load: fish.load,
      rod: ROD_BEHIND,
      wind: [0.5, 0.1, -0.55],
    },
    seen: [
      ...fish.whole,
      ...(isTiny ? faceOf(TRUNK) : [...bustOf(TRUNK), point(0.1, 1.3, 0.2)]),
      // The picture closes in on a tiny one until her fingertips leave it.
      point(...fish.way(0, lerp(-0.06, -0.035, tininess), lerp(PALM.tips + 0.01, 0.03, tininess))).add(palm),
    ],
    angle: { facing, elevation: 0.02 * tininess, fov: lerp(31, 44, tininess) },
    skiff: { slack: 0.25, heel: 0 },
  };
}
