import type { ByTier } from '@/catalogue/tiers';
import { ABYSS } from './abyss';
import { BRACKISH_NARROWS } from './brackishNarrows';
import { DROWNED_FOREST } from './drownedForest';
import { OPEN_BLUE } from './openBlue';
import { REED_SHALLOWS } from './reedShallows';
import { REEF_WALL } from './reefWall';
import { RIVER_MOUTH } from './riverMouth';
import { TWILIGHT } from './twilight';
import type { WaterLook } from './types';

const LOOKS: ByTier<WaterLook> = [
  REED_SHALLOWS,
  RIVER_MOUTH,
  DROWNED_FOREST,
  BRACKISH_NARROWS,
  REEF_WALL,
  OPEN_BLUE,
  TWILIGHT,
  ABYSS,
];

export const lookOf = (tier: number): WaterLook => LOOKS[tier - 1];
