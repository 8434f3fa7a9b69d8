export const TAU = 2 * Math.PI;
export const DEGREE = Math.PI / 180;
/** Steps of either spread things evenly, however many there are: round a circle, or from 0 to 1. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
export const GOLDEN_RATIO = 0.618034;

export const clamp = (value: number, least = 0, most = 1): number => Math.min(Math.max(value, least), most);

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const fract = (value: number): number => value - Math.floor(value);

/** Starts and ends at rest, for a share from 0 to 1. */
export const ease = (share: number): number => share * share * (3 - 2 * share);

/** As in GLSL, but the edges may come in either order. */
export const smoothstep = (from: number, to: number, value: number): number =>
  ease(clamp((value - from) / (to - from)));

/** Eases toward `to` at `rate` a second, whatever the frame rate. */
export const damp = (from: number, to: number, rate: number, seconds: number): number =>
  lerp(from, to, 1 - Math.exp(-rate * seconds));

/** Moves toward `to` by at most `step`. */
export const approach = (from: number, to: number, step: number): number =>
  from + clamp(to - from, -step, step);

/** The same angle, between -π and π. */
export const wrapAngle = (angle: number): number => angle - TAU * Math.round(angle / TAU);

/** Turns the short way toward `to`, by at most `step`. */
export const turnToward = (from: number, to: number, step: number): number =>
  from === to ? from : wrapAngle(from + clamp(wrapAngle(to - from), -step, step));
