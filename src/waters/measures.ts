/** Every water spans this far from its centre, in x and in z. */
export const BOUNDS = 55;

/** She is thigh-deep at 0.6 m, and will not wade past this. */
export const DEEPEST_WADE = 0.85;

/** Metres from the skiff's origin, which is where she stands, on the waterline. The bow points along -z. */
export const SKIFF = { bow: 2, stern: 1.5, beam: 1.3, floor: 0.04, gunwale: 0.36 } as const;

/** A lie's fish keep within this many metres of its centre. */
export const LIE_RADIUS = 6.5;
