import { createContext, use } from 'react';
import type { Game } from './Game';

export const GameContext = createContext<Game | null>(null);

/** The game that the shell has handed to this page or scene. */
export function useGame(): Game {
  const game = use(GameContext);
  if (!game) throw new Error('No game has been handed down to this component.');
  return game;
}
