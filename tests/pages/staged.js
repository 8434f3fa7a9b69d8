// Puts a chosen moment of a fight on the Fishing page.
import { fightOf } from '@/game/line/state';
import { session } from './game.js';
import { hook, openLake, pass, space } from './lake.jsx';

export const RIVER = { rods: { reedcutter: 3 }, tier: 2 };

export const fight = () => fightOf(session.world);

/** Hooks a fish that will not tire or move until it is told to, and lets go of the key. */
export function hookResting(save = RIVER) {
  openLake(save);
  hook();
  space(false);
  Object.assign(fight(), { tireless: true, beatLength: 99 });
  Object.assign(fight().course.cover, { pace: 0.1 });
  pass(50);
}

/** Begins a move, for cover unless a `heading` is given. Returns the side to lean to. */
export function begin(move, changes) {
  const { course, moves } = fight();
  const heading = move === 'run' || move === 'dive' ? course.cover.side : 0;
  const told = { beat: 'move', move, heading, moves: moves + 1, beatTime: 0, beatLength: 9 };
  Object.assign(fight(), told, { tension: 20, turned: 0, turnSeconds: 0.8, leaps: true }, changes);
  pass(50);
  return -fight().heading;
}
