import { alongOf } from '@/game/line/plane';
import { fightOf } from '@/game/line/state';
import type { GameEvent, World } from '@/game/world';
import { clamp } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import { BOUT, RIGHT_SEMITONES } from '../sounds/bout';
import { MIDNIGHT, soundOfTouch, SUMMIT } from '../sounds/midnight';
import { FOILED, OMENS, STRIKING } from '../sounds/night';
import {
  ARRIVED,
  CATCH,
  CURSED_CATCH,
  DISCOVERY,
  LOSSES,
  RELEASED,
  RESTED,
  SPARED,
} from '../sounds/outcomes';
import { BITE, BREACH, CAST, HEAD_SHAKE, HOOKED, SPLASH, TURNED } from '../sounds/tackle';
import { TELLS } from '../sounds/tells';
import { NIP, NOTICED, REFUSED, TWITCH } from '../sounds/tempting';
import type { Manner, Sound } from '../synth/types';

const PLAIN = {
  cast: CAST,
  splash: SPLASH,
  twitch: TWITCH,
  noticed: NOTICED,
  nip: NIP,
  refused: REFUSED,
  bite: BITE,
  hooked: HOOKED,
  breach: BREACH,
  thrash: HEAD_SHAKE,
  turned: TURNED,
  spared: SPARED,
  arrived: ARRIVED,
  released: RELEASED,
  rested: RESTED,
  summit: SUMMIT,
  striking: STRIKING,
  foiled: FOILED,
};
/** What ten times the weight does to a breach or a shake of the head, and how many times over that counts. */
const HEFT = { semitones: -2, db: 1.5, least: -2, most: 2 };
const STRAY_SEMITONES = 1.5;
/** A common fish that the lure has passed is no great loss. */
const PASSED_DB = -8;
export const WIDEST_PAN = 0.7;
/** A sound that is not panned plays in full from both sides, so one that is needs this to be as loud. */
const PANNED_DB = 3;

export function soundOf(event: GameEvent): Sound {
  switch (event.kind) {
    case 'tell':
      return TELLS[event.move];
    case 'midnight':
      return MIDNIGHT[event.stage];
    case 'bout':
      return event.news === 'begun' ? [] : BOUT[event.news];
    case 'omen':
      return OMENS[event.omen];
    case 'touched':
      return soundOfTouch(event.touch);
    case 'lost':
      return LOSSES[event.cause];
    case 'landed':
      if (event.fish.cursed) return CURSED_CATCH;
      return event.fish.first ? [...CATCH, ...DISCOVERY] : CATCH;
    default:
      return PLAIN[event.kind];
  }
}

/** A fish is heard from its side of the lure. */
const panOf = ({ plane, lure }: World, fish: Point): number =>
  clamp(alongOf(plane, fish) - alongOf(plane, lure), -1, 1) * WIDEST_PAN;

/** A signal always sounds the same, but for its side, and a cast or a splash never quite does. `chance` runs from 0 to 1. */
export function mannerOf(event: GameEvent, world: World, chance: number): Manner {
  if (event.kind === 'noticed') return { pan: panOf(world, event.fish) };
  if (event.kind === 'refused') {
    const { fish } = event.refusal;
    return { pan: panOf(world, fish), db: fish.picky ? 0 : PASSED_DB };
  }
  if (event.kind === 'bout') {
    const semitones = event.news === 'told' && event.side > 0 ? RIGHT_SEMITONES : 0;
    return { pan: event.side * WIDEST_PAN, semitones };
  }
  const { kind } = event;
  const fight = fightOf(world);
  const stray = (2 * chance - 1) * STRAY_SEMITONES;
  if (kind === 'cast' || kind === 'splash' || kind === 'twitch') return { semitones: stray };
  if (kind === 'tell' && fight?.heading) return { pan: fight.heading * WIDEST_PAN, db: PANNED_DB };
  if ((kind !== 'breach' && kind !== 'thrash') || !fight) return {};
  const heft = clamp(Math.log10(fight.fish.weightKg), HEFT.least, HEFT.most);
  return { semitones: stray + heft * HEFT.semitones, db: heft * HEFT.db };
}
