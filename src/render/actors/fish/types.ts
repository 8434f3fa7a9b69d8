import type { IUniform, Quaternion, Vector3 } from 'three';

export type FishDetail = 'far' | 'tank' | 'near';

/** What a fish swims in: the lake, the tank or the air, for example. One fish shader serves them all. */
export interface FishMedium {
  uniforms: Record<string, IUniform>;
  /**
   * GLSL that defines `vec3 mediumPosition(vec3 world)`: where a point appears to be. It may write varyings.
   * If it defines `MEDIUM_HOLDS`, its `float mediumFreedom(own)` scales the swimming at a point, and its
   * `mediumDrape(inout own, inout normal)` bends the body. Both work in metres, on the fish's own axes.
   */
  vertex: string;
  /**
   * GLSL that defines `vec3 mediumShade(vec3 lit, vec3 glow, vec3 world, vec3 normal)`: the linear colour seen,
   * given the toned skin and the light that the fish makes itself. It may use what `<fish/shared>` declares.
   * A halo calls it twice, so it may discard or read a texture, but not both.
   * If it defines `MEDIUM_LIGHTS_SKIN`, its `vec3 mediumLight(albedo, metal, roughness, world, normal)` takes the place of the studio lights.
   * If it defines `MEDIUM_HAS_LIGHTS`, it keeps the wet finish and supplies the `fishDiffuse` and `fishReflection` of `<fish/studio>`.
   */
  fragment: string;
}

export interface FishLook {
  species: string;
  cursed: boolean;
  /** Any number from 0 to 1. The same value always gives the same individual. */
  variant: number;
}

/** A model's measures, in its own lengths and from its middle. */
export interface FishShape {
  mouth: { ahead: number; up: number };
  /** How far it reaches aft, down, and up to the top of its back without the fins. */
  aft: number;
  below: number;
  above: number;
  /** Radians through which its mouth turns at a full bend. */
  arc: number;
  /** Rays and flatfish are `flat`, and a seahorse is `upright`. */
  bearing: 'level' | 'flat' | 'upright';
}

/** Where a fish is in its stroke. A body that takes over from another copies this, and so does not skip. */
export interface Stroke {
  tail: number;
  fins: number;
  effort: number;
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
  /** From 0, as it rests, to 1: its mouth wide open, and its fins and gills spread. */
  gape: number;
  flare: number;
  /** Its solid parts take this only in a crowd that `fades`. */
  opacity: number;
  readonly stroke: Stroke;
  /** That of a slender fish until its model is ready. */
  readonly shape: FishShape;
  /** About how long it is on the screen; Infinity unless its owner knows. A tiny fish is drawn with fewer triangles. */
  pixels: number;
  visible: boolean;
  readonly status: 'building' | 'ready' | 'failed';
}
