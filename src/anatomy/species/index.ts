import type { SpeciesId } from '@/catalogue/species';
import type { Entry } from '../types';
import { REED_BOTTOM_FISH } from './reedShallows/bottomFish';
import { MINNOWS } from './reedShallows/minnows';
import { REED_PERCHES } from './reedShallows/perches';
import { SUNFISHES } from './reedShallows/sunfishes';
import { RIVER_BOTTOM_FISH } from './riverMouth/bottomFish';
import { RIVER_HUNTERS } from './riverMouth/hunters';
import { PACIFIC_SALMONS } from './riverMouth/salmons';
import { TROUTS } from './riverMouth/trouts';
import { FOREST_BOTTOM_FISH } from './drownedForest/bottomFish';
import { FOREST_HUNTERS } from './drownedForest/hunters';
import { RELICS } from './drownedForest/relics';
import { NARROWS_BOTTOM_FISH } from './brackishNarrows/bottomFish';
import { NARROWS_GAMEFISH } from './brackishNarrows/gamefish';
import { NARROWS_GRAZERS } from './brackishNarrows/grazers';
import { REEF_GIANTS } from './reefWall/giants';
import { REEF_JEWELS } from './reefWall/jewels';
import { LIONFISH } from './reefWall/lionfish';
import { REEF_ODDITIES } from './reefWall/oddities';
import { WRASSES } from './reefWall/wrasses';
import { BILLFISHES } from './openBlue/billfishes';
import { BLUE_SHARKS } from './openBlue/sharks';
import { SPRINTERS } from './openBlue/sprinters';
import { WANDERERS } from './openBlue/wanderers';
import { TWILIGHT_BOTTOM_FISH } from './twilight/bottomFish';
import { DRIFTERS } from './twilight/drifters';
import { TWILIGHT_HUNTERS } from './twilight/hunters';
import { LIGHT_BEARERS } from './twilight/lightBearers';
import { ANGLERFISH } from './abyss/anglerfish';
import { ABYSS_BOTTOM_FISH } from './abyss/bottomFish';
import { LURKERS } from './abyss/lurkers';
import { ABYSS_SHARKS } from './abyss/sharks';
import { GRAVEBONE } from './legends/gravebone';
import { LANTERN_GILL } from './legends/lanternGill';
import { LEVIATHAN } from './legends/leviathan';
import { RED_CHOIR } from './legends/redChoir';
import { SILVER_SHIVER } from './legends/silverShiver';
import { VOID_MAW } from './legends/voidMaw';

/** How each species looks, by catalogue id. */
export const FORMS: Record<string, Entry> = {
  ...REED_BOTTOM_FISH,
  ...MINNOWS,
  ...REED_PERCHES,
  ...SUNFISHES,
  ...RIVER_BOTTOM_FISH,
  ...RIVER_HUNTERS,
  ...PACIFIC_SALMONS,
  ...TROUTS,
  ...FOREST_BOTTOM_FISH,
  ...FOREST_HUNTERS,
  ...RELICS,
  ...NARROWS_BOTTOM_FISH,
  ...NARROWS_GAMEFISH,
  ...NARROWS_GRAZERS,
  ...REEF_GIANTS,
  ...REEF_JEWELS,
  ...LIONFISH,
  ...REEF_ODDITIES,
  ...WRASSES,
  ...BILLFISHES,
  ...BLUE_SHARKS,
  ...SPRINTERS,
  ...WANDERERS,
  ...TWILIGHT_BOTTOM_FISH,
  ...DRIFTERS,
  ...TWILIGHT_HUNTERS,
  ...LIGHT_BEARERS,
  ...ANGLERFISH,
  ...ABYSS_BOTTOM_FISH,
  ...LURKERS,
  ...ABYSS_SHARKS,
  ...GRAVEBONE,
  ...LANTERN_GILL,
  ...LEVIATHAN,
  ...RED_CHOIR,
  ...SILVER_SHIVER,
  ...VOID_MAW,
} satisfies Record<SpeciesId, Entry>;
