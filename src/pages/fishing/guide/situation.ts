import type { Hud } from '@/play/view/hud';
import type { BellRefusal } from '@/play/stores/relics';
import type { Lead } from '@/play/stores/wispAnswer';
import type { Progress } from '@/save/schema';
import type { Settings } from '@/save/settings';
import type { Prompts } from '../controls/prompts';
import type { Offer } from './words';

export interface Guidance {
  words: string;
  /** Where the line leads, if it ends in something to press. */
  offer?: Offer;
  /** The water that it speaks of, at which the picker opens. */
  water?: number;
  /** The rod that it speaks of, at which Rod Upgrades opens. */
  rod?: { id: string };
  /** She knows this by now. Only a screen reader is still told. */
  learned?: boolean;
}

export interface Situation {
  hud: Hud;
  progress: Progress;
  prompts: Prompts;
  practice: Settings['practice'];
  /** The Wisp's answer, if she has just asked. */
  lead: Lead | null;
  refusal: BellRefusal | null;
}
