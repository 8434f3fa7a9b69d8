import { fightOf } from '@/game/line/state';
import type { GameEvent, World } from '@/game/world';
import { clamp } from '@/maths/scalar';
import { MIDNIGHT, soundOfTouch, SUMMIT } from '../sounds/midnight';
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
import { BITE, BREACH, CAST, HOOKED, SPLASH } from '../sounds/tackle';
import { TELLS } from '../sounds/tells';
import type { Manner, Sound } from '../synth/types';

const PLAIN = {
  cast: CAST,
  splash: SPLASH,
  bite: BITE,
  hooked: HOOKED,
  breach: BREACH,
  spared: SPARED,
  arrived: ARRIVED,
  released: RELEASED,
  rested: RESTED,
  summit: SUMMIT,
};
/** What ten times the weight does to a breach, and how many times over that counts. */
const HEFT = { semitones: -2, db: 1.5, least: -2, most: 2 };
const STRAY_SEMITONES = 1.5;

export function soundOf(event: GameEvent): Sound {
  switch (event.kind) {
    case 'tell':
      return TELLS[event.move];
    case 'midnight':
      return MIDNIGHT[event.stage];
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

/** A signal always sounds the same, and a cast or a splash never quite does. `chance` runs from 0 to 1. */
export function mannerOf({ kind }: GameEvent, world: World, chance: number): Manner {
  const fight = fightOf(world);
  const stray = (2 * chance - 1) * STRAY_SEMITONES;
  if (kind === 'cast' || kind === 'splash') return { semitones: stray };
  if (kind !== 'breach' || !fight) return {};
  const heft = clamp(Math.log10(fight.fish.weightKg), HEFT.least, HEFT.most);
  return { semitones: stray + heft * HEFT.semitones, db: heft * HEFT.db };
}
