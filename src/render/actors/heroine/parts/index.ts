import type { FigureDraft } from '../sculpt/surfaces';
import { sculptArms } from './arms';
import { sculptCape } from './cape';
import { sculptHair } from './hair';
import { sculptHands } from './hands';
import { sculptHead } from './head';
import { sculptHeaddress } from './headdress';
import { sculptLegs } from './legs';
import { sculptPonytail } from './ponytail';
import { sculptSkirt } from './skirt';
import { sculptSword } from './sword';
import { sculptTorso } from './torso';

/** Outermost first, so that a GPU need not shade what they cover. */
export const PARTS: readonly ((draft: FigureDraft) => void)[] = [
  sculptPonytail,
  sculptHeaddress,
  sculptHair,
  sculptCape,
  sculptHands,
  sculptArms,
  sculptSword,
  sculptSkirt,
  sculptTorso,
  sculptLegs,
  sculptHead,
];
