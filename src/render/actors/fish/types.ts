import type { IUniform, Quaternion, Vector3 } from 'three';

export type FishDetail = 'far' | 'tank' | 'near';

/** What a fish swims in: the lake, the tank or the air, for example. One fish shader serves them all. */
export interface FishMedium {
  uniforms: Record<string, IUniform>;
  /** GLSL that defines `vec3 mediumPosition(vec3 world)`: where a point appears to be. It may write varyings. */
  vertex: string;
  /**
   * GLSL that defines `vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal)`: the linear colour seen,
   * given the toned skin and the light that the fish makes itself. It may use what `<fish/shared>` declares.
   * A halo calls it twice, so it may discard or read a texture, but not both.
   * If it defines `MEDIUM_LIGHTS_SKIN`, its `vec3 mediumLight(albedo, metal, roughness, world, normal)` takes the place of the studio lights.
   */
  fragment: string;
}

export interface FishLook {
  species: string;
  cursed: boolean;
  /** Any number from 0 to 1. The same value always gives the same individual. */
  variant: number;
}

/** One fish in a crowd. Its owner writes the pose; the crowd draws it. Unrotated, its snout points along -z. */
export interface FishBody extends Readonly<FishLook> {
  /** The middle of its length. */
  readonly position: Vector3;
  readonly quaternion: Quaternion;
  /** Metres along its longest extent: total length, or span for a ray. */
  length: number;
  /** 0 hangs still, 1 cruises, 3 bolts. */
  effort: number;
  /** From -1 (bent hard to its left) to 1. */
  bend: number;
  /** About how long it is on the screen; Infinity unless its owner knows. A tiny fish is drawn with fewer triangles. */
  pixels: number;
  visible: boolean;
  readonly status: 'building' | 'ready' | 'failed';
}
