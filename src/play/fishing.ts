import { useLayoutEffect } from 'react';
import { keep } from '@/game/landing';
import { chooseTier } from '@/save/operations';
import { commit } from '@/save/progress';
import { letGo } from './controls';
import { game, savedTier } from './game';
import { listenToGamepad } from './gamepad';
import { publishHud } from './hud';
import { listenToKeyboard } from './keyboard';
import { onFrame } from './loop';
import { holdPlay, isHeld, useHolds } from './pause';
import type { SceneStatus } from './stage';
import { getGameState, setGameState } from './stateHelpers';
import { vibrate } from './vibration';
import { keepWisp } from './wisp';

function enterSavedWater(): void {
  if (savedTier() !== game.world.water.tier) game.enterWater(savedTier());
  publishHud();
}

/** Starts an outing in an open water. Choosing the one that she is in changes nothing. */
export function goToWater(tier: number): void {
  commit(chooseTier(tier));
  enterSavedWater();
}

function holdWhileAway(signal: AbortSignal): void {
  let release: (() => void) | null = null;
  function comeBack(): void {
    release?.();
    release = null;
  }
  addEventListener('blur', () => (release ??= holdPlay()), { signal });
  for (const sign of ['focus', 'keydown', 'pointerdown'])
    addEventListener(sign, comeBack, { signal, capture: true });
  signal.addEventListener('abort', comeBack);
}

function run(): () => void {
  const listening = new AbortController();
  if (!game.world.fight) enterSavedWater();
  holdWhileAway(listening.signal);
  listenToKeyboard(listening.signal);
  Object.assign(window, { getGameState, setGameState });
  const stops = [
    useHolds.subscribe(letGo),
    listenToGamepad(),
    game.onEvent(vibrate),
    keepWisp(),
    onFrame('rules', (seconds, now) => {
      if (!isHeld()) game.advance(seconds, now);
      publishHud();
    }),
  ];
  return () => {
    stops.forEach((stop) => stop());
    listening.abort();
    letGo();
    keep(game.world);
    delete window.getGameState;
    delete window.setGameState;
  };
}

/** Runs the game for as long as the calling page is open. A fight waits while its scene is being built. */
export function useFishing(scene: SceneStatus): void {
  useLayoutEffect(() => run(), []);
  useLayoutEffect(() => (scene === 'loading' && game.world.fight ? holdPlay() : undefined), [scene]);
}
