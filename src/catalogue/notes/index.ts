import type { SpeciesId } from '../species';
import { ABYSS_NOTES } from './abyss';
import { BRACKISH_NARROWS_NOTES } from './brackishNarrows';
import { DROWNED_FOREST_NOTES } from './drownedForest';
import { OPEN_BLUE_NOTES } from './openBlue';
import { REED_SHALLOWS_NOTES } from './reedShallows';
import { REEF_WALL_NOTES } from './reefWall';
import { RIVER_MOUTH_NOTES } from './riverMouth';
import { TWILIGHT_NOTES } from './twilight';

/** Two sentences for each species id. Kept apart from the figures so that only pages which show the text load it. */
export const FIELD_NOTES: Readonly<Record<string, string>> = {
  ...REED_SHALLOWS_NOTES,
  ...RIVER_MOUTH_NOTES,
  ...DROWNED_FOREST_NOTES,
  ...BRACKISH_NARROWS_NOTES,
  ...REEF_WALL_NOTES,
  ...OPEN_BLUE_NOTES,
  ...TWILIGHT_NOTES,
  ...ABYSS_NOTES,
} satisfies Record<SpeciesId, string>;
