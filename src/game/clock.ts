/** Seconds. The rules only ever advance by this much. */
export const STEP = 1 / 60;
