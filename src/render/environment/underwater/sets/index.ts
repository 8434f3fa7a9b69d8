import type { WaterId } from '@/catalogue/tiers';
import { ABYSS } from './abyss';
import { BRACKISH_NARROWS } from './brackishNarrows';
import { DROWNED_FOREST } from './drownedForest';
import { OPEN_BLUE } from './openBlue';
import { REED_SHALLOWS } from './reedShallows';
import { REEF_WALL } from './reefWall';
import { RIVER_MOUTH } from './riverMouth';
import { TWILIGHT } from './twilight';
import type { DeepSet } from './types';

export const DEEP_SETS: Record<WaterId, DeepSet> = {
  reedShallows: REED_SHALLOWS,
  riverMouth: RIVER_MOUTH,
  drownedForest: DROWNED_FOREST,
  brackishNarrows: BRACKISH_NARROWS,
  reefWall: REEF_WALL,
  openBlue: OPEN_BLUE,
  twilight: TWILIGHT,
  abyss: ABYSS,
};
