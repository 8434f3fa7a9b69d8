import { TAU } from '@/maths/scalar';
import type { Water, Wave } from './types';

const GRAVITY = 9.81;
/** Waves at their true speed look restless on a lake at night. */
const SLOWING = 0.6;

export const waveNumber = (wave: Wave): number => TAU / wave.wavelength;
export const waveFrequency = (wave: Wave): number => SLOWING * Math.sqrt(GRAVITY * waveNumber(wave));

/** The height of the surface. The water's shader sums the same terms, so what floats rides what is drawn. */
export function surfaceHeight({ waves }: Water, x: number, z: number, time: number): number {
  let height = 0;
  for (const wave of waves) {
    const along = x * Math.sin(wave.heading) - z * Math.cos(wave.heading);
    height += wave.amplitude * Math.sin(waveNumber(wave) * along - waveFrequency(wave) * time);
  }
  return height;
}
