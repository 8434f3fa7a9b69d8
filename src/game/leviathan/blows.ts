import { STEP } from '../clock';
import { FULL } from '../fight/tension';
import type { Fight, Side } from '../fight/types';
import type { World } from '../world';
import type { Bout } from './types';

/** Tension. The first few blows of an act are safe at any that the cue allows, and each frays the line for the next. */
const JOLT = { first: 14, fraying: 0.6, most: 25 };
/** The share of its stamina that a blow gives it back. */
const RESPITE = 0.03;
/** After a blow the line goes light by this much a second, for long enough that a hand can let go. */
const RECOIL = { seconds: 0.5, tension: 40 };

/** `side` is the one that it came from. */
export function dealBlow({ events }: World, fight: Fight, bout: Bout, side: Side | 0): void {
  fight.tension = Math.min(fight.tension + Math.min(JOLT.first + JOLT.fraying * bout.blows, JOLT.most), FULL);
  fight.stamina = Math.min(fight.stamina + RESPITE * fight.fullStamina, fight.fullStamina);
  bout.blows++;
  bout.sinceBlow = 0;
  events.push({ kind: 'bout', news: 'blow', side });
}

export function recoil(fight: Fight, bout: Bout): void {
  bout.sinceBlow += STEP;
  if (bout.sinceBlow < RECOIL.seconds) fight.tension = Math.max(fight.tension - RECOIL.tension * STEP, 0);
}
