import { type IUniform, Vector2, Vector3, Vector4 } from 'three';
import type { DeepTextures } from './DeepTextures';

const NUMBERS = ['uWaterTime', 'uSurface', 'uVignette', 'uVeiling'] as const;
const PAIRS = ['uSight', 'uFrame'] as const;
// prettier-ignore
const TRIPLES = [
  'uFocus', 'uCurrent', 'uStreak', 'uDrifted', 'uExtinction', 'uFading', 'uAbove', 'uLevel', 'uBelow', 'uHalo', 'uSlope',
  'uCurve', 'uMoonward', 'uMoonlight', 'uShafts', 'uSky', 'uMoonDisc', 'uLamp', 'uLantern', 'uLampAt', 'uLampShape',
] as const;
const FOURS = ['uPattern', 'uCeiling', 'uClearing', 'uPlankton'] as const;

type Named<Names extends readonly string[], Value> = Record<Names[number], IUniform<Value>>;

/** The shaders that declare them say what each is. */
export type MediumUniforms = Named<typeof NUMBERS, number> &
  Named<typeof PAIRS, Vector2> &
  Named<typeof TRIPLES, Vector3> &
  Named<typeof FOURS, Vector4> & { uCrust: IUniform<number[]> };

const named = <Names extends readonly string[], Value>(
  names: Names,
  create: () => Value,
): Named<Names, Value> =>
  Object.fromEntries(names.map((name) => [name, { value: create() }])) as Named<Names, Value>;

export function createUniforms({ ripples, gravel, lumps, shafts }: DeepTextures): MediumUniforms {
  const textures = {
    uRipples: { value: ripples },
    uGravel: { value: gravel },
    uLumps: { value: lumps },
    uBeams: { value: shafts.texture },
  };
  return {
    ...named(NUMBERS, () => 0),
    ...named(PAIRS, () => new Vector2(1, 1)),
    ...named(TRIPLES, () => new Vector3(1, 1, 1)),
    ...named(FOURS, () => new Vector4(1, 1, 1, 1)),
    ...textures,
    uCrust: { value: Array<number>(9).fill(0) },
  };
}
