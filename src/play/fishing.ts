import { useLayoutEffect } from 'react';
import { keep } from '@/game/fight/landing';
import { fightOf } from '@/game/line/state';
import { chooseTier } from '@/save/operations';
import { commit } from '@/save/progress';
import { forgetControls, letGo, resumeControls, suspendControls } from './controls';
import { advanceCountIn, hasFishOn, isCountingIn } from './countIn';
import { game, savedTier } from './game';
import { listenToGamepad } from './gamepad';
import { publishHud } from './hud';
import { listenToKeyboard } from './keyboard';
import { onFrame } from './loop';
import {
  askToEndMidnight,
  dropMidnightQuestion,
  isMidnightAtStake,
  type MidnightEnd,
} from './midnightQuestion';
import { holdPlay, isHeld, useHolds } from './pause';
import type { SceneStatus } from './stage';
import { getGameState, setGameState } from './stateHelpers';
import { vibrate } from './vibration';
import { keepWisp } from './wisp';

const wouldEndMidnight = (tier: number): boolean => tier !== game.world.water.tier && isMidnightAtStake();

function enterSavedWater(): void {
  if (savedTier() !== game.world.water.tier) game.enterWater(savedTier());
  publishHud();
}

function enterWater(tier: number): void {
  commit(chooseTier(tier));
  enterSavedWater();
}

/** Starts an outing in an open water, or at midnight asks first. Choosing the one that she is in changes nothing. */
export function goToWater(tier: number): void {
  if (wouldEndMidnight(tier)) askToEndMidnight(tier);
  else enterWater(tier);
}

export function endMidnight(end: MidnightEnd): void {
  // Straight into the queue, since the game is still waiting behind the question.
  if (end === 'bell') game.queue.push({ kind: 'command', command: { kind: 'bell' } }, performance.now());
  else enterWater(end);
  dropMidnightQuestion();
}

/** Takes back a water that was chosen on another page, too. */
export function stayInMidnight(): void {
  if (savedTier() !== game.world.water.tier) commit(chooseTier(game.world.water.tier));
  dropMidnightQuestion();
}

/** Another page may have chosen a water. */
function arrive(): void {
  if (fightOf(game.world)) return;
  if (wouldEndMidnight(savedTier())) askToEndMidnight(savedTier());
  else enterSavedWater();
}

function holdWhileAway(signal: AbortSignal): void {
  let release: (() => void) | null = null;
  function comeBack(): void {
    release?.();
    release = null;
  }
  function leave(): void {
    release ??= holdPlay();
    letGo('keyboard');
    letGo('pointer');
  }
  addEventListener('blur', leave, { signal });
  // A phone that locks or changes app may hide the page without a blur.
  document.addEventListener('visibilitychange', () => (document.hidden ? leave() : comeBack()), { signal });
  for (const sign of ['focus', 'keydown', 'pointerdown'])
    addEventListener(sign, comeBack, { signal, capture: true });
  signal.addEventListener('abort', comeBack);
}

function followHolds(holds: number, before: number): void {
  if (holds === 0) resumeControls();
  else if (before === 0) suspendControls();
}

function run(): () => void {
  const listening = new AbortController();
  arrive();
  if (!isHeld()) resumeControls();
  holdWhileAway(listening.signal);
  listenToKeyboard(listening.signal);
  Object.assign(window, { getGameState, setGameState });
  const stops = [
    useHolds.subscribe(followHolds),
    listenToGamepad(),
    game.onEvent(vibrate),
    keepWisp(),
    onFrame('rules', (seconds, now) => {
      if (isCountingIn()) advanceCountIn(seconds);
      else if (!isHeld()) game.advance(seconds, now);
      publishHud();
    }),
  ];
  return () => {
    stops.forEach((stop) => stop());
    listening.abort();
    forgetControls();
    dropMidnightQuestion();
    keep(game.world);
    delete window.getGameState;
    delete window.setGameState;
  };
}

/** Runs the game for as long as the calling page is open. A bite or a fight waits while its scene is being built. */
export function useFishing(scene: SceneStatus): void {
  useLayoutEffect(() => run(), []);
  useLayoutEffect(() => (scene === 'loading' && hasFishOn() ? holdPlay() : undefined), [scene]);
}
