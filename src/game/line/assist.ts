import type { World } from '../world';
import type { Hands } from './descent';
import { alongOf } from './plane';
import type { Descent } from './types';

/** Metres. Nearer than `aside` the lure is over its fish, and it is wound back from `below`, or held up from `above`. */
const STALK = { aside: 0.4, far: 1.2, below: 0.7, above: 0.6 };
const TWITCH = { every: 0.7, press: 0.1 };
/** Any fish will do after this many seconds of a cast, or of lying where that one will not come. */
const PATIENCE = { cast: 30, lain: 6 };

/** What the assist does with the lure: it steers to the fish that it is after, and shows it what it wants. */
export function assistedHands({ line, lure, plane, encounter }: World, descent: Descent): Hands {
  const givesUp = line.time > PATIENCE.cast || descent.lain > PATIENCE.lain;
  if (givesUp && !descent.attention) descent.wanted = null;
  const { wanted, attention, floor } = descent;
  const twitching = line.time % TWITCH.every < TWITCH.press;
  if (!wanted || encounter || attention?.stage === 'close' || attention?.stage === 'nip')
    return { down: false, side: 0 };

  const hasRoomAbove = lure.depth > wanted.range[0] + STALK.above;
  if (attention) {
    const { appetite } = wanted.species;
    const isTooDeep = lure.depth > wanted.range[1];
    return {
      down: isTooDeep || (hasRoomAbove && (appetite === 'chase' || (appetite === 'twitch' && twitching))),
      side: 0,
    };
  }
  const aside = alongOf(plane, wanted) - descent.along;
  const below = lure.depth - wanted.depth;
  const isEarly = Math.abs(aside) > STALK.far && below > -STALK.above && !floor && hasRoomAbove;
  return {
    down: below > STALK.below || (isEarly && twitching),
    side: Math.abs(aside) > STALK.aside ? Math.sign(aside) : 0,
  };
}
