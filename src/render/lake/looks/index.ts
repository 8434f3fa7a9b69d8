import { REED_SHALLOWS } from './reedShallows';
import type { WaterLook } from './types';

const LOOKS: readonly WaterLook[] = [REED_SHALLOWS];

export const lookOf = (tier: number): WaterLook => LOOKS[(tier - 1) % LOOKS.length];
