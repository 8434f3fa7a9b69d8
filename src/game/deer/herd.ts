import { Random } from '@/maths/random';
import { isStag } from '@/waters/deerBanks';
import type { DeerBank, Point } from '@/waters/types';
import { STEP } from '../clock';
import { distance, settle } from '../space/body';
import { createDeer, drink, flee, watch, type Deer } from './deer';
import { standOn, thicketsOf, tracksFrom } from './tracks';

type Mood = 'calm' | 'alert' | 'fleeing';

/** The deer of one bank. Nothing else depends on them, so they keep a random source of their own. */
export interface Herd {
  deer: Deer[];
  thickets: Point[];
  random: Random;
  mood: Mood;
  /** The thicket that they make for. */
  refuge: number;
  /** Seconds for which she has kept away. */
  peace: number;
}

/** Metres from the nearest of them. They let her come close enough to be seen on the chart. */
export const WARY = { alert: 14, flight: 6.5 };
/** Seconds of peace that end each mood. */
const CALMS_AFTER = { calm: Infinity, alert: 3, fleeing: 14 };
/** The most seconds that one takes to follow the others into each mood. */
const HESITATION = { calm: 4, alert: 0.5, fleeing: 0.3 };

export function createHerd(bank: DeerBank, seed: number): Herd {
  const random = new Random(seed);
  const deer = bank.stands.map((each, index) => {
    const stand = standOn(bank, each);
    return createDeer(stand, tracksFrom(stand, bank), isStag(index), random);
  });
  return { deer, thickets: thicketsOf(bank), random, mood: 'calm', refuge: 0, peace: 0 };
}

function enterMood(herd: Herd, mood: Mood): void {
  herd.mood = mood;
  for (const deer of herd.deer) deer.hesitation = herd.random.between(0, HESITATION[mood]);
}

function heed(herd: Herd, angler: Point): void {
  let nearest = Infinity;
  let fromWater = Infinity;
  for (const deer of herd.deer) {
    nearest = Math.min(nearest, distance(deer, angler));
    fromWater = Math.min(fromWater, distance(deer.stand, angler));
  }
  const disturbed = Math.min(nearest, fromWater) < WARY.alert;
  herd.peace = disturbed ? 0 : herd.peace + STEP;
  if (nearest < WARY.flight && herd.mood !== 'fleeing') {
    herd.refuge = Number(distance(herd.thickets[1], angler) > distance(herd.thickets[0], angler));
    enterMood(herd, 'fleeing');
  } else if (disturbed && herd.mood === 'calm') enterMood(herd, 'alert');
  else if (herd.peace > CALMS_AFTER[herd.mood]) enterMood(herd, 'calm');
}

export function stepHerd(herd: Herd, angler: Point): void {
  heed(herd, angler);
  const { mood, random, refuge } = herd;
  for (const deer of herd.deer) {
    settle(deer);
    deer.hesitation -= STEP;
    if (deer.hesitation > 0) continue;
    if (mood === 'calm') drink(deer, herd.deer, random);
    else if (mood === 'alert') watch(deer, angler);
    else flee(deer, herd.deer, refuge);
  }
}
