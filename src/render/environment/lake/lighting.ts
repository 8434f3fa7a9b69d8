import { Color } from 'three';
import { TAU } from '@/maths/scalar';
import type { Water } from '@/waters/types';
import { waveFrequency, waveNumber } from '@/waters/waves';
import { LANTERN_ABOVE_DECK, lakeUniforms } from './lakeMaterial';
import type { WaterLook } from './looks/types';

const FLAME = [1, 0.5, 0.14] as const;

/** At full dread: the fog added per metre, and the share of light that the water and the mist keep. */
const DREAD = { fog: 0.022, water: 0.35, mist: 0.42, skylight: 0.75 } as const;

/** What full midnight multiplies the air by, and the colour that it turns any water. */
const MIDNIGHT = {
  skylight: new Color(0.85, 0.55, 0.72),
  mist: new Color(0.6, 0.3, 0.55),
  water: new Color(0.0006, 0.0022, 0.007),
};
const kept = new Color();

export function writeWaves({ waves }: Water, time: number): void {
  const terms = lakeUniforms.uWaves.value;
  for (let i = 0; i < terms.length; i++) {
    const wave = waves.at(i);
    if (!wave) {
      terms[i].set(1, 0, 0, 0);
      continue;
    }
    const k = waveNumber(wave);
    // Wrapped here in double precision, so that the waves stay true after hours of play.
    const phase = (waveFrequency(wave) * time) % TAU;
    terms[i].set(k * Math.sin(wave.heading), -k * Math.cos(wave.heading), phase, wave.amplitude);
  }
}

function writeLanterns({ dock }: Water, time: number): void {
  for (let i = 0; i < dock.lanterns.length; i++) {
    const { x, z } = dock.lanterns[i];
    lakeUniforms.uLanterns.value[i].set(x, dock.deckHeight + LANTERN_ABOVE_DECK, z);
  }
  lakeUniforms.uFlame.value
    .fromArray(FLAME)
    .multiplyScalar(1 + 0.05 * Math.sin(time * 7) * Math.sin(time * 2.9));
}

const dimmed = (share: number, dread: number): number => 1 - (1 - share) * dread;

/** Darkens what `writeLighting` has written, by a share from 0 to 1. */
export function writeMidnight(share: number): void {
  lakeUniforms.uMidnight.value = share;
  lakeUniforms.uSkylight.value.multiply(kept.setScalar(1).lerp(MIDNIGHT.skylight, share));
  lakeUniforms.uMist.value.multiply(kept.setScalar(1).lerp(MIDNIGHT.mist, share));
  lakeUniforms.uMistGlow.value.multiply(kept);
  lakeUniforms.uDeepWater.value.lerp(MIDNIGHT.water, share);
}

/** Writes one moment of one water into the uniforms that every lake material shares. */
export function writeLighting(
  water: Water,
  { moon, air, surface }: WaterLook,
  time: number,
  dread: number,
): void {
  lakeUniforms.uTime.value = time;
  lakeUniforms.uDread.value = dread;
  lakeUniforms.uFogDensity.value = air.density + DREAD.fog * dread;
  lakeUniforms.uMoon.value.set(0, Math.sin(moon.elevation), -Math.cos(moon.elevation));
  lakeUniforms.uMoonlight.value.fromArray(moon.light);
  lakeUniforms.uSkylight.value.fromArray(air.skylight).multiplyScalar(dimmed(DREAD.skylight, dread));
  lakeUniforms.uMist.value.fromArray(air.mist).multiplyScalar(dimmed(DREAD.mist, dread));
  lakeUniforms.uMistGlow.value.fromArray(air.mistGlow).multiplyScalar(dimmed(DREAD.mist, dread));
  lakeUniforms.uDeepWater.value.fromArray(surface.deep).multiplyScalar(dimmed(DREAD.water, dread));
  lakeUniforms.uExtinction.value.fromArray(surface.extinction);
  writeWaves(water, time);
  writeLanterns(water, time);
}
