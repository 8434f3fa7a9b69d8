import { ALTAR_TIERS } from '@/catalogue/altars';
import { altarsAwake, sleepingAltars } from '@/save/collection';
import type { Progress } from '@/save/schema';
import type { Relic } from '@/ui/RelicGlyph';
import type { Prompts } from '../controls/prompts';
import { phrasesFor } from '../guide/phrases';
import { sleepersIn } from '../guide/words';

export interface Gift {
  relic: Relic;
  news: string;
  name: string;
  use: string;
}

/** What the altar that she has just woken gives her. */
export function giftOf(progress: Progress, prompts: Prompts): Gift {
  const sleeping = sleepingAltars(progress);
  const woken = altarsAwake(progress);
  const say = phrasesFor(prompts);
  const news = 'The altar wakes, and gives you';
  if (woken === 1)
    return {
      relic: 'knife',
      news,
      name: 'The Ghost Knife',
      use: `In a fight, ${say.cut} to cut free at no cost.`,
    };
  if (sleeping.length === 0)
    return {
      relic: 'bell',
      news,
      name: 'The Bell of the Deep',
      use: `From the skiff, ${say.ring} to bring midnight.`,
    };
  return {
    relic: 'altar',
    news: 'The altar wakes, and the water answers',
    name: `${woken} of ${ALTAR_TIERS.length} awake`,
    use: `${sleepersIn(sleeping)} The last holds the Bell.`,
  };
}
