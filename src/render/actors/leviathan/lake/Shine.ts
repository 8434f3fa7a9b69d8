import { Color } from 'three';
import { GOLD, STARLIGHT } from '@/anatomy/species/legends/leviathanHead';
import type { Midnight } from '@/game/leviathan/Midnight';
import { approach, damp, ease, smoothstep } from '@/maths/scalar';
import type { LeviathanMesh } from '../LeviathanMesh';
import { LEAVING, type PoseAmounts } from './poses';

/** Its light in each round. */
const SHINES = [STARLIGHT, '#b490ff', GOLD].map((colour) => new Color(colour));
/** Seconds for its lights to come up as it arrives, and to go out or blaze again in the dark. */
const LIGHTS_UP = 2;
const DOUSING = 0.45;

/** How brightly the Leviathan burns, in what colour, and how wide its jaw and fins stand. */
export class Shine {
  private burning = 1;

  constructor(private readonly uniforms: LeviathanMesh['uniforms']) {}

  update(
    { stage, time, round, bout }: Midnight,
    amounts: PoseAmounts,
    seconds: number,
    still: boolean,
  ): void {
    const { uOpen, uShine, uBrightness, uBeat, uPulse } = this.uniforms;
    const { jaw, ruff, wings, light, pace } = amounts;
    const atPeace = stage === 'landed' || stage === 'leaving';
    const lit = stage === 'shadow' ? smoothstep(0, LIGHTS_UP, time) : 1;
    const fading =
      stage === 'leaving' ? smoothstep(LEAVING.seconds, LEAVING.seconds - LIGHTS_UP / 2, time) : 1;
    const isHiding = bout?.lights ? bout.lights.phase !== 'found' : false;
    this.burning = approach(this.burning, Number(!isHiding), seconds / DOUSING);
    uOpen.value.set(jaw, ruff, wings);
    uShine.value.lerp(SHINES[atPeace ? 0 : round - 1], damp(0, 1, 1, seconds));
    // A flare at every tell would be a pulse.
    uBrightness.value = (still ? 1 : light) * lit * fading * ease(this.burning);
    uPulse.value = Number(!still);
    if (!still && seconds < Infinity) uBeat.value += seconds * (0.6 + 0.3 * pace);
  }
}
