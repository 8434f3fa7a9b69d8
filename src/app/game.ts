import { createElement, type ComponentType } from 'react';
import type { Game } from '@/play/Game';
import { GameContext } from '@/play/useGame';

let opened: Promise<Game> | undefined;

/** Makes the game the first time that a page or a scene needs it. Landing does not, so its code comes later. */
export const openGame = (): Promise<Game> =>
  (opened ??= import('@/play/createGame').then(({ createGame }) => createGame()));

/** Undefined if this tab has never run the game. */
export const gameIfOpen = async (): Promise<Game | undefined> => opened?.catch(() => undefined);

/** Loads a page or a scene, and hands it the game. */
export async function withGame(
  module: Promise<{ default: ComponentType }>,
): Promise<{ default: ComponentType }> {
  const [{ default: Component }, game] = await Promise.all([module, openGame()]);
  return { default: () => createElement(GameContext, { value: game }, createElement(Component)) };
}
