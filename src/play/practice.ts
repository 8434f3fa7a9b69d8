import { MOVES } from '@/game/fight/moves';
import { fightOf } from '@/game/line/state';
import type { GameEvent, World } from '@/game/world';
import { useSettings } from '@/save/settings';

/** The water whose current is the first that the player must swim against. */
export const CURRENT_TIER = 2;

function note(lesson: string, count = (useSettings.getState().practice[lesson] ?? 0) + 1): void {
  useSettings.setState(({ practice }) => ({ practice: { ...practice, [lesson]: count } }));
}

function noteHooking(world: World): void {
  const fish = fightOf(world)?.fish;
  if (!fish || world.encounter) return;
  note('hooked');
  if (fish.picky) note(fish.species.appetite);
  if (world.water.tier === CURRENT_TIER) note('current');
}

/** Counts what the player has met, by which the Wisp falls silent, and starts again on whatever wins. */
export function notePractice(event: GameEvent, world: World): void {
  if (event.kind === 'tell') note(event.move);
  if (event.kind === 'nip') note('nip');
  if (event.kind === 'hooked') noteHooking(world);
  if (event.kind === 'refused' && event.refusal.why === 'scared') note('nip', 0);
  const beaten =
    event.kind === 'lost' && Object.entries(MOVES).find(([, { mistake }]) => mistake === event.cause);
  if (beaten) note(beaten[0], 0);
}
