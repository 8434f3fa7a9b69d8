import { MOVES } from '@/game/fight/moves';
import type { GameEvent } from '@/game/world';
import { useSettings } from '@/save/settings';

/** Counts the moves that the player meets, and starts again on one that wins. */
export function notePractice(event: GameEvent): void {
  const { practice } = useSettings.getState();
  const note = (move: string, count: number): void =>
    void useSettings.setState({ practice: { ...practice, [move]: count } });
  if (event.kind === 'tell') note(event.move, (practice[event.move] ?? 0) + 1);
  const beaten =
    event.kind === 'lost' && Object.entries(MOVES).find(([, { mistake }]) => mistake === event.cause);
  if (beaten) note(beaten[0], 0);
}
