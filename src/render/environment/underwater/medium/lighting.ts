import { Vector3 } from 'three';
import { clamp } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import type { UnderwaterFrame } from '../frame';
import type { DeepLook, DepthLook } from '../looks/types';
import type { MediumUniforms } from './uniforms';

/** Nothing is drawn past this many lengths of the veil, nor past these metres. */
const SIGHT = { veils: 3, most: 60 };
/** What full dread does: it thickens the water, closes in the picture's edges, and turns green to violet. */
const DREAD = {
  thickening: 0.35,
  vignette: 0.7,
  kept: new Vector3(0.55, 0.4, 0.62),
  bruise: new Vector3(0.42, 0, 0.34),
};
const VIGNETTE = 1.1;
/** Shares of the distance from the eye to the lantern, so that its pool fills as much of any shot. */
const LAMP = { half: 0.24, reach: 1.45, lead: 0.18 };
const HAZE = 0.0018;

const dreaded = new Vector3();

/** Sets all that follows from the look at the focus's depth. */
export function applyLook(
  uniforms: MediumUniforms,
  { pattern, crust }: DeepLook,
  look: DepthLook,
  dread: number,
  thinning = 1,
): void {
  function tint(out: Vector3, colour: Rgb): Vector3 {
    dreaded.fromArray(colour).multiply(DREAD.kept).addScaledVector(DREAD.bruise, colour[1]);
    return out.fromArray(colour).lerp(dreaded, dread);
  }
  const above = tint(uniforms.uAbove.value, look.above);
  const level = tint(uniforms.uLevel.value, look.level);
  const below = tint(uniforms.uBelow.value, look.below);
  for (const channel of ['x', 'y', 'z'] as const) {
    uniforms.uSlope.value[channel] = 0.5 * Math.log(above[channel] / below[channel]);
    uniforms.uCurve.value[channel] = 0.5 * Math.log((above[channel] * below[channel]) / level[channel] ** 2);
  }
  tint(uniforms.uHalo.value, look.halo);
  tint(uniforms.uMoonlight.value, look.moonlight);
  tint(uniforms.uShafts.value, look.shafts);
  tint(uniforms.uSky.value, look.sky);
  tint(uniforms.uMoonDisc.value, look.moon);
  const extinction = uniforms.uExtinction.value
    .fromArray(look.extinction)
    .multiplyScalar(thinning * (1 + DREAD.thickening * dread));
  uniforms.uSight.value.x = Math.min(SIGHT.veils / extinction.y, SIGHT.most);
  uniforms.uVignette.value = VIGNETTE + DREAD.vignette * dread;
  uniforms.uFading.value.fromArray(look.fading);
  uniforms.uPattern.value.set(pattern.nearestShaft, pattern.shaftTile, pattern.causticTile, look.caustics);
  uniforms.uCeiling.value.setY(pattern.waveTile).setZ(pattern.steepness).setW(pattern.moonRadius);
  uniforms.uPlankton.value.set(...look.sparks, look.snow);
  uniforms.uCrust.value = crust.flat();
}

export function applyLantern(
  uniforms: MediumUniforms,
  look: DepthLook,
  eye: Vector3,
  { lantern, lanternStrength }: UnderwaterFrame,
): void {
  const away = clamp(eye.distanceTo(lantern), 0.5, 7);
  uniforms.uLamp.value.fromArray(look.lamp).multiplyScalar(lanternStrength);
  uniforms.uLantern.value.copy(lantern);
  // Its light comes from a little toward the eye, so that it falls on the flank that shows.
  uniforms.uLampAt.value
    .subVectors(eye, lantern)
    .setLength(LAMP.lead * away)
    .add(lantern);
  uniforms.uLampShape.value.set(LAMP.half * away, LAMP.reach * away, HAZE * look.haze * away ** 0.6);
}
