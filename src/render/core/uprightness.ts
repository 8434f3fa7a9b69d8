import { smoothstep } from '@/maths/scalar';

const ASPECT = { wide: 1.3, upright: 0.6 };

/** From 0 on a wide screen to 1 on an upright phone. Cameras blend two framings by it. */
export const uprightnessOf = (aspect: number): number => smoothstep(ASPECT.wide, ASPECT.upright, aspect);
