/** Linear light. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** A stretch of high ground on the skyline. Every angle of a shore is in degrees, and bearings run clockwise from the moon. */
export interface Mass {
  from: number;
  to: number;
  height: number;
  /** How far in from each end it reaches its full height. */
  flank: number;
  profile: 'stepped' | 'peak' | 'stack';
}

/** It notches its ridge down to `top`. No nearer ridge may stand at its bearing. */
export interface Fall {
  bearing: number;
  width: number;
  top: number;
}

export interface Ridge {
  /** From 0 (close and dark) to 1 (lost in the air). */
  haze: number;
  masses: readonly Mass[];
  /** The height of the pines along its crest. */
  pines?: number;
  /** Snow lies above this height. */
  snowline?: number;
  falls?: readonly Fall[];
}

/** A rank of dead trees standing in the water all round the horizon. */
export interface Treeline {
  count: number;
  height: number;
  haze: number;
  /** No tree stands within this many degrees of the moon. */
  clearing: number;
}

export interface ShoreLook {
  /** The colour of moonlit rock. */
  rock: Rgb;
  /** The size of its buttresses and gullies: larger reads as closer. */
  grain: number;
  /** Far to near, as are the treelines. */
  ridges: readonly Ridge[];
  treelines?: readonly Treeline[];
}

interface MoonLook {
  /** Radians, as is the radius. */
  elevation: number;
  radius: number;
  light: Rgb;
  /** The strength of its path on the water. */
  path: number;
  /** A black disc in a thin ring of light. */
  eclipsed?: boolean;
}

interface SkyLook {
  zenith: Rgb;
  horizon: Rgb;
  /** The glow of the air round the moon, which also lights the clouds. */
  halo: Rgb;
  /** A glow low in the sky opposite the moon. */
  afterglow: Rgb;
  /** About -0.2 is clear and 0.15 overcast. */
  cloud: number;
  /** Added to `cloud` at the moon: below 0 it opens a gap, above 0 it hides the disc. */
  cloudAtMoon: number;
  /** The share of the stars that show. */
  stars: number;
  galaxy: number;
  moonbow?: number;
  aurora?: Rgb;
}

interface AirLook {
  /** The ambient light on everything that stands in this water. */
  skylight: Rgb;
  mist: Rgb;
  /** Added to the mist toward the moon. */
  mistGlow: Rgb;
  /** Fog per metre. */
  density: number;
  /** How high and thick the mist lies, with 1 as in the shallows. */
  banks: number;
}

export interface SurfaceLook {
  deep: Rgb;
  /** Per metre. */
  extinction: Rgb;
  /** Moonlight seen through a crest. */
  crest: Rgb;
  /** The bright band of sky that the ripples catch, which keeps them readable away from the moon. */
  sheen: Rgb;
  /** The steepness of the wind ripples: 0 is glass. */
  chop: number;
  foam: Rgb;
  /** The light of plankton, where waves stir it. */
  living?: Rgb;
  /** The strength of the stars' reflections. */
  starlight?: number;
}

export interface BedLook {
  light: Rgb;
  caustics: Rgb;
  sand: Rgb;
  /** The two colours that stones, or corals, range between. */
  stones: readonly [Rgb, Rgb];
  /** Metres across one tile of stones. */
  tile: number;
  /** From about -1.5 (all stone) to 1.5 (all sand). */
  sandiness: number;
  /** Below this depth it is lost in the dark, and not drawn. */
  lostAt: number;
}

/** Points of light adrift under the surface. */
export interface MotesLook {
  colours: readonly [Rgb, Rgb];
  /** Metres: they fill a square this wide round the camera, between these depths. */
  spread: number;
  depths: readonly [number, number];
  size: number;
}

export interface AltarRock {
  colour: Rgb;
  /** How much living light crusts its foot. */
  living: number;
}

export interface WaterLook {
  moon: MoonLook;
  sky: SkyLook;
  air: AirLook;
  surface: SurfaceLook;
  /** How much moss grows on its rocks. None does in salt water. */
  moss: number;
  /** Null where there is no altar. */
  altarRock: AltarRock | null;
  shore: ShoreLook;
  bed?: BedLook;
  motes?: MotesLook;
}
