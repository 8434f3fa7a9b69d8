// A bot has a usual delay, and begins each fight with a fresh function from the screen to the button.
import { STEP } from '@/game/clock';
import { cueOf, type Answer } from '@/game/fight/moves';
import type { Fight } from '@/game/fight/types';
import type { Random } from '@/maths/random';

export const HUMAN_DELAY = 0.25;
/** Each reaction takes up to this share more or less than the bot's usual delay. */
const DELAY_SCATTER = 0.3;
const LAPSE_SECONDS = [0.5, 2] as const;
const PUMP: PumpLevels = { easeAt: 72, reelAt: 50 };

/** All that a bot is shown of a fight: the cue, and the tension as its meter prints it. */
interface Screen {
  cue: Answer | null;
  tension: number;
}

/** Whether the button is down. */
type Decide = (screen: Screen) => boolean;

export interface Bot {
  delay: number;
  begin: (random: Random) => Decide;
}

interface PumpLevels {
  easeAt: number;
  reelAt: number;
}

export const screenOf = (fight: Fight): Screen => ({ cue: cueOf(fight), tension: Math.round(fight.tension) });

export const reactionOf = (delay: number, random: Random): number =>
  delay * random.between(1 - DELAY_SCATTER, 1 + DELAY_SCATTER);

/** Carries out each change of mind a little later, in order. The strike leaves the button down. */
function late(decide: Decide, delay: number, random: Random): Decide {
  const due: number[] = [];
  let [time, wanted, button] = [0, true, true];
  return (screen) => {
    time += STEP;
    if (decide(screen) !== wanted) {
      wanted = !wanted;
      due.push(time + reactionOf(delay, random));
    }
    while (due.length > 0 && due[0] <= time) {
      due.shift();
      button = !button;
    }
    return button;
  };
}

function pump({ easeAt, reelAt }: PumpLevels): Decide {
  let reeling = true;
  return ({ tension }) => (reeling = tension < (reeling ? easeAt : reelAt));
}

/** Obeys the cue and pumps in between. It meets a `lapses` share of the cues with the wrong answer, for about a second. */
export function reader({ delay = HUMAN_DELAY, lapses = 0 } = {}): Bot {
  function begin(random: Random): Decide {
    const pumping = pump(PUMP);
    let lastCue: Answer | null = null;
    let muddled = 0;
    function decide(screen: Screen): boolean {
      const { cue } = screen;
      if (cue !== lastCue) muddled = cue && random.chance(lapses) ? random.between(...LAPSE_SECONDS) : 0;
      lastCue = cue;
      muddled -= STEP;
      const pumps = pumping(screen);
      return cue ? cue === (muddled > 0 ? 'release' : 'hold') : pumps;
    }
    return late(decide, delay, random);
  }
  return { delay, begin };
}

/** Lets go at one tension and reels again below another. */
export const threshold = (levels: PumpLevels): Bot => ({
  delay: HUMAN_DELAY,
  begin: (random) => late(pump(levels), HUMAN_DELAY, random),
});

/** Holds for `duty` of every `period` seconds. Only its strike is a reaction, so nothing else is late. */
export function blind({ period, duty }: { period: number; duty: number }): Bot {
  function begin(): Decide {
    let time = 0;
    return () => (time += STEP) % period < period * duty;
  }
  return { delay: HUMAN_DELAY, begin };
}

/** People as they are: slow to see a cue, or quick but sometimes wrong, or new to the game and both. */
export const PEOPLE = {
  late: reader({ delay: 0.45 }),
  slow: reader({ delay: 0.75 }),
  erring: reader({ delay: 0.3, lapses: 0.25 }),
  newcomer: reader({ delay: 0.6, lapses: 0.4 }),
};
