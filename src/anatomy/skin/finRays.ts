import { bell } from '@/maths/curves';
import { clamp, fract, lerp, smoothstep } from '@/maths/scalar';
import { notchOf } from '../finShape';
import { hash, noise } from '../noise';
import type { Fin } from '../types';
import type { Texel } from './Texel';

/** Where one column of texels lies among the rays. */
export interface Among {
  /** Counted in rays. */
  phase: number;
  index: number;
  /** 0 on a ray and 1 midway between two. */
  offRay: number;
}

// In shares of the way from a ray to the middle of its membrane.
/** Half its width, at its root and its tip. */
const SPINE_ROOT = 0.24;
const SPINE_TIP = 0.1;
const SOFT_ROOT = 0.42;
const SOFT_TIP = 0.17;
const FORK_SPREAD = 0.42;
const SCALLOP_WIDTH = 0.85;
/** The membrane is wholly cut away this many vanes from a ray. */
const VANE_SPREAD = 1.7;
/** In rays: the fin is cut off this far into its first ray's strip, and its last's. */
const TRIMMED = 0.35;

// In shares of a ray's length.
const FULL_REACH = 0.995;
const DEEPEST_FRAYING = 0.02;

// Each multiplies the colour, or is how much it varies.
const MEMBRANE_SHADE = 0.84;
const BONE_SHADE = 1.1;
const STREAK_SHADE = 0.26;
const PEPPER_SHADE = 0.14;

const BONE_HEIGHT = 0.045;
const MEMBRANE_GLOW = 0.25;
const USUAL_OPACITY = 0.55;
const TIP_OPACITY = 0.85;
const STREAK_OPACITY = 0.3;

export function amongRays({ rays }: Fin, across: number): Among {
  const phase = across * (rays - 2 * TRIMMED) + TRIMMED;
  return { phase, index: Math.floor(phase), offRay: Math.abs(fract(phase) - 0.5) * 2 };
}

/** Each strip of a torn fin comes to a point, and no two are as long. */
function tornReach({ rays, tatters }: Fin, phase: number): number {
  if (!tatters) return 1;
  const strip = (phase / rays) * tatters.strips;
  const point = 0.5 * hash(Math.floor(strip), rays) ** 2;
  const rent = lerp(0.7, 1, hash(Math.round(strip), 8));
  return 1 - tatters.depth * lerp(point, rent, Math.abs(fract(strip) - 0.5) * 2);
}

/** How far along its length the membrane reaches. Between two rays it is cut back in a shallow curve, to a vane on each, or in a scallop. */
export function membraneReach(fin: Fin, { offRay, index, phase }: Among): number {
  if (fin.wave) return tornReach(fin, phase);
  let cut = offRay * offRay;
  if (fin.vane) cut = clamp(offRay / (fin.vane * VANE_SPREAD)) ** 3;
  else if (fin.spiny) cut = smoothstep(0, SCALLOP_WIDTH, offRay) ** 0.75;
  return Math.min(
    FULL_REACH - notchOf(fin) * cut - DEEPEST_FRAYING * hash(index, 5) ** 3,
    tornReach(fin, phase),
  );
}

/** Spines taper to a point; soft rays are jointed and fork halfway out. */
export function paintRays(texel: Texel, fin: Fin, { phase, index, offRay }: Among, along: number): void {
  const fork = fin.spiny ? 0 : FORK_SPREAD * smoothstep(0.35, 0.95, along);
  const halfWidth = fin.spiny ? lerp(SPINE_ROOT, SPINE_TIP, along) : lerp(SOFT_ROOT, SOFT_TIP, along);
  const bone = bell((offRay - fork) / halfWidth);
  const pastLobe = along - (fin.lobe ?? 0);
  const exposed = smoothstep(0.05, 0.3, pastLobe);
  const thinned = smoothstep(0.05, 0.7, pastLobe);
  const joints = fin.spiny ? 1 : 0.93 + 0.07 * Math.sin(texel.arc * 9 + index * 2);
  const ownTone = 0.93 + 0.14 * hash(index, 1);
  const streak = noise(phase * 2.3, texel.arc * 0.22) - 0.5;
  const pepper = smoothstep(0.6, 0.9, noise(phase * 5, texel.arc * 3.5));

  texel.shade(lerp(1, lerp(MEMBRANE_SHADE, BONE_SHADE * joints, bone), exposed) * ownTone);
  texel.shade(1 + exposed * (STREAK_SHADE * streak - PEPPER_SHADE * pepper));
  texel.height += BONE_HEIGHT * bone * exposed;
  texel.glow = Math.max(texel.glow, (fin.glow ?? 0) * along * lerp(MEMBRANE_GLOW, 1, bone));
  const membrane = lerp(1, fin.opacity ?? USUAL_OPACITY, thinned) * (1 + STREAK_OPACITY * streak);
  texel.alpha = lerp(membrane, lerp(1, TIP_OPACITY, along), bone);
}
