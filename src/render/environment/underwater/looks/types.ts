import type { Rgb } from '@/render/environment/lake/looks/types';

/** One water at one depth. Colours are linear, as the eye sees them once it has adapted. Lengths are scene metres. */
export interface DepthLook {
  depth: number;
  /** Light lost in each metre of sight. Green sets the veil, and so how far one sees. */
  extinction: Rgb;
  /** Moonlight lost in each metre of depth, about the focus. */
  fading: Rgb;
  /** The open water, by where the eye looks. No channel may be 0. */
  above: Rgb;
  level: Rgb;
  below: Rgb;
  /** The water's glow round the moon. */
  halo: Rgb;
  /** What falls on things from above. */
  moonlight: Rgb;
  shafts: Rgb;
  /** From 0 to 1. */
  caustics: number;
  /** Seen through Snell's window. With a black sky the surface is not drawn. */
  sky: Rgb;
  moon: Rgb;
  /** Where the moon and its halo stand: 0 is the picture's middle, and 1 its top. */
  moonHeight: number;
  lamp: Rgb;
  /** How much the water scatters the lantern. 1 is usual. */
  haze: number;
  /** How much the snow shows. 1 is usual. */
  snow: number;
  /** The living lights that drift everywhere. */
  sparks: Rgb;
}

export interface DeepLook {
  /** Sizes, which are the same at every depth, since a pattern that changed size would slide. */
  pattern: {
    nearestShaft: number;
    shaftTile: number;
    causticTile: number;
    waveTile: number;
    steepness: number;
    moonRadius: number;
  };
  /** On stone and wood: what settles on top, and two things that grow in patches. */
  crust: readonly [Rgb, Rgb, Rgb];
  /** From the shallowest down. The focus's depth blends the two that it lies between. */
  depths: readonly [DepthLook, ...DepthLook[]];
}
