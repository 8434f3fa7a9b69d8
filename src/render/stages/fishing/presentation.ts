import { formOf } from '@/anatomy/form';
import { silhouetteOf } from '@/anatomy/silhouette';
import { liesFlat } from '@/render/actors/fish/liesFlat';

/** How a landed fish is held up. */
export interface Presentation {
  /** Radians, from swimming level and straight away from the eye. */
  yaw: number;
  pitch: number;
  roll: number;
  /** The room that it then takes across the screen and down it, in its own lengths. */
  wide: number;
  tall: number;
}

/** The box that the catch card leaves free: shares of the screen, and its middle in clip space. */
export const FRAME = { wide: 0.5, upright: 0.84, height: 0.32, y: 0.16 };

const SNOUT_LEFT = { yaw: Math.PI / 2, pitch: 0, roll: 0 };
/** Level, a ray or a flatfish would be a sliver. */
const FLAT_ROLL = 0.95;
/** A ray that is wider than it is long flies at the eye, nose down, so that its span runs across the screen. */
const ONCOMING = { yaw: Math.PI - 0.3, pitch: -0.65, roll: 0 };
/** In a silhouette's units. A ray's whip may trail out of the frame. */
const BODY_LENGTH = 100;

export function presentationOf(species: string): Presentation {
  const { width, height } = silhouetteOf(species);
  const depth = height / Math.max(width, height);
  if (!liesFlat(species)) return { ...SNOUT_LEFT, wide: 1, tall: depth };
  const tipped = Math.sin(FLAT_ROLL);
  if (!formOf(species).wings) return { ...SNOUT_LEFT, roll: FLAT_ROLL, wide: 1, tall: depth * tipped };
  // A ray's length is its span, which is the height of its silhouette.
  return height > BODY_LENGTH
    ? { ...ONCOMING, wide: 1, tall: (BODY_LENGTH / height) * Math.sin(-ONCOMING.pitch) }
    : { ...SNOUT_LEFT, roll: FLAT_ROLL, wide: width / height, tall: tipped };
}

/** The length at which it fills the frame, in heights of a screen of this shape. */
export const fittedLength = ({ wide, tall }: Presentation, aspect: number): number =>
  Math.min((aspect * (aspect < 1 ? FRAME.upright : FRAME.wide)) / wide, FRAME.height / tall);
