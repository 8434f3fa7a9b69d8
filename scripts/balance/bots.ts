// Bots for the fight. Each has a usual delay, and begins each fight with a fresh function from the screen to its hands.
import { isMakingForCover, secondsToCover } from '@/game/fight/cover';
import { turnPriceOf } from '@/game/fight/lean';
import { cueOf, type Answer } from '@/game/fight/moves';
import { FULL, limitOf } from '@/game/fight/tension';
import type { Fight } from '@/game/fight/types';
import type { Bout } from '@/game/leviathan/types';
import type { Hands } from '@/game/line/descent';
import type { Random } from '@/maths/random';
import { human, HUMAN_DELAY } from './hands';

const LAPSE_SECONDS = [0.5, 2] as const;
const PUMP: PumpLevels = { easeAt: 72, reelAt: 50 };
/**
 * The angler pumps at `band`, but keeps a turn's price under `ceiling`. She lets a whole turn reach `nerve`, and with cover near
 * leans up to `guard` whatever it may cost. Cover is near within `nearPerPrice` seconds for each point of that price.
 */
const JUDGEMENT = { band: 79, ceiling: { far: 103, near: 90 }, nerve: 95, guard: 78, nearPerPrice: 0.07 };

/** The gap to cover is judged by eye, and so up to this share too long or too short. */
const GAP_ERROR = 0.25;

/** All that a bot is shown of a fight. The tension, and the mark of a turn's price, are read against the limit, as 100. */
interface Screen {
  time: number;
  cue: Answer | null;
  isTelling: boolean;
  tension: number;
  price: number;
  heading: number;
  isForCover: boolean;
  /** The gap to cover, in seconds at the fish's pace. */
  gap: number;
  /** The way that the Leviathan's round asks her to lean: by the arrow, or in the dark by its eyes. */
  wanted: number;
}

export interface Bot {
  delay: number;
  begin: (random: Random) => (screen: Screen) => Hands;
}

interface PumpLevels {
  easeAt: number;
  reelAt: number;
}

export function screenOf(fight: Fight, time: number, bout: Bout | null = null): Screen {
  const read = (tension: number): number => Math.round((FULL * tension) / limitOf(fight));
  return {
    time,
    cue: cueOf(fight),
    isTelling: fight.beat === 'tell',
    tension: read(fight.tension),
    price: read(turnPriceOf(fight)),
    heading: fight.heading,
    isForCover: isMakingForCover(fight),
    gap: fight.course ? secondsToCover(fight.course) : Infinity,
    wanted: bout?.wanted ?? 0,
  };
}

/** The strike leaves the button down. */
const botOf = (delay: number, mind: (random: Random) => (screen: Screen) => Hands): Bot => ({
  delay,
  begin: (random) => human(delay, random, mind(random), true),
});

const pumps = (isReeling: boolean, tension: number, { easeAt, reelAt }: PumpLevels): boolean =>
  tension < (isReeling ? easeAt : reelAt);

/** Obeys the cue and pumps in between, with `side` held throughout. It meets a `lapses` share of the tells with the wrong answer, for about a second. */
export const reader = ({ delay = HUMAN_DELAY, lapses = 0, side = 0 } = {}): Bot =>
  botOf(delay, (random) => {
    let [down, wasTelling, muddledUntil] = [true, false, 0];
    return ({ time, cue, isTelling, tension }) => {
      if (isTelling && !wasTelling)
        muddledUntil = random.chance(lapses) ? time + random.between(...LAPSE_SECONDS) : 0;
      wasTelling = isTelling;
      down = cue ? cue === (time < muddledUntil ? 'release' : 'hold') : pumps(down, tension, PUMP);
      return { down, side };
    };
  });

/** Pumps in the band, saves enough for a turn, and lets a run go when that gains room. */
export const angler = (): Bot =>
  botOf(HUMAN_DELAY, (random) => {
    const misjudged = random.between(1 - GAP_ERROR, 1 + GAP_ERROR);
    return ({ cue, tension, price, heading, isForCover, gap, wanted }) => {
      const { band, ceiling, nerve, guard, nearPerPrice } = JUDGEMENT;
      const isNear = gap * misjudged < nearPerPrice * price;
      const canAfford = tension + price < nerve;
      const leans = isForCover ? canAfford || (isNear && tension < guard) : canAfford && !isNear;
      const most = Math.min(band, ceiling[isNear ? 'near' : 'far'] - (gap === Infinity ? 0 : price));
      return { down: cue ? cue === 'hold' : tension < most, side: wanted || (leans ? -heading : 0) };
    };
  });

/** Watches the meter alone: lets go at one tension, and reels again below another. */
export const threshold = (levels: PumpLevels): Bot =>
  botOf(HUMAN_DELAY, () => {
    let down = true;
    return ({ tension }) => ({ down: (down = pumps(down, tension, levels)), side: 0 });
  });

/** Holds for `duty` of every `period` seconds. Only its strike is a reaction, so nothing else is late. */
export const blind = ({ period, duty }: { period: number; duty: number }): Bot => ({
  delay: HUMAN_DELAY,
  begin:
    () =>
    ({ time }) => ({ down: time % period < period * duty, side: 0 }),
});

/** Slow to see a cue, and often wrong. */
export const NEWCOMER = reader({ delay: 0.6, lapses: 0.4 });

/** People as they are: slow to see a cue, or quick but sometimes wrong. */
export const PEOPLE = {
  late: reader({ delay: 0.45 }),
  slow: reader({ delay: 0.75 }),
  erring: reader({ delay: 0.3, lapses: 0.25 }),
};
