// The fine detail that is laid over a body's colours.
import { bell } from '@/maths/curves';
import { smoothstep, TAU } from '@/maths/scalar';
import { noise } from '../noise';
import type { Texel } from './Texel';

const GRAIN = { fineness: 5, shade: 0.16, height: 0.012 };
const BLOTCH = { shade: 0.2, height: 0.16 };
/** The blocks of muscle point forward at this level, above and below the middle. */
const MUSCLE = { apex: 0.4, slant: 0.78, pitch: 2.4, height: 0.012 };
const GROOVE = { width: 0.14, depth: 0.1 };
const HOOP = { height: 0.2, light: 0.3, shadow: 0.15 };
const RIDGE = { level: 0.72, width: 0.1, height: 0.15, light: 0.25 };
/** A dark, dotted line, with a lit one just above it. */
const LINE = { width: 0.16, dark: 0.55, light: 0.25, lightAbove: 0.3, height: 0.05 };

/** Grain, and a pepper of pigment cells that thins toward the belly. */
export function weather(texel: Texel, level: number, blotchiness: number, pepperiness: number): void {
  const { x, arc } = texel;
  const grain = noise(x * GRAIN.fineness, arc * GRAIN.fineness) - 0.5;
  const pepper = smoothstep(0.62, 0.9, noise(x * 3.7 + arc * 1.3, arc * 3.7 - x * 1.3 + 80));
  texel.shade(1 + BLOTCH.shade * blotchiness + GRAIN.shade * grain * smoothstep(-1, 0.3, level));
  texel.shade(1 - pepperiness * pepper * smoothstep(-0.6, 0.5, level + blotchiness * 2));
  texel.height += GRAIN.height * grain + BLOTCH.height * blotchiness;
}

/** The chevrons of muscle under the skin, and the groove between the upper and lower blocks. */
export function raiseMuscles(texel: Texel, amount: number): void {
  const offApex = Math.abs(Math.abs(texel.level) - MUSCLE.apex) * texel.levelSpan;
  const chevron = Math.sin((texel.x + MUSCLE.slant * offApex) * MUSCLE.pitch);
  texel.height += amount * (MUSCLE.height * chevron - GROOVE.depth * bell(texel.level / GROOVE.width));
}

/** Bony hoops, crossed by ridges that run the length of the body. */
export function raiseRings(texel: Texel, rings: number, amount: number): void {
  const hoop = (0.5 + 0.5 * Math.cos((texel.x / 100) * rings * TAU)) ** 3;
  const ridge = bell((Math.abs(texel.level) - RIDGE.level) / RIDGE.width) + bell(texel.level / RIDGE.width);
  texel.height += amount * (HOOP.height * hoop + RIDGE.height * ridge * (0.5 + hoop));
  texel.shade(1 + amount * (HOOP.light * hoop + RIDGE.light * hoop * ridge - HOOP.shadow));
}

export function paintLateralLine(texel: Texel, offset: number, amount: number, pores: number): void {
  const pore = 0.6 + 0.4 * Math.sin((texel.x / 100) * pores * TAU);
  const light = LINE.light * bell((offset - LINE.lightAbove) / LINE.width);
  texel.shade(1 + amount * (light - LINE.dark * pore * bell(offset / LINE.width)));
  texel.height += amount * LINE.height * bell(offset / LINE.lightAbove);
}
