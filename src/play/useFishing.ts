import { useLayoutEffect } from 'react';
import { hasFishOn } from '@/game/line/state';
import { arriveAtLake } from './changeWater';
import type { Game } from './Game';
import { listenToGamepad } from './input/gamepad';
import { holdWhileAway } from './input/holdWhileAway';
import { listenToKeyboard } from './input/keyboard';
import { vibrateWith } from './input/vibration';
import { onFrame } from './loop';
import { keepPractice } from './practice';
import { getGameState, setGameState } from './stateHelpers';
import { advanceCountIn, isCountingIn } from './stores/countIn';
import { dropMidnightQuestion } from './stores/midnightQuestion';
import { useMotionReduced } from './stores/motion';
import { holdPlay, isHeld, useHolds } from './stores/pause';
import type { SceneStatus } from './stores/stage';
import { keepAnswerFresh } from './stores/wispAnswer';
import { useGame } from './useGame';
import { publishHud } from './view/hud';
import { driftWisp } from './view/wisp';

function run(game: Game): () => void {
  const { session, controls } = game;
  const listening = new AbortController();
  arriveAtLake(session);
  if (!isHeld()) controls.resume();
  holdWhileAway(controls, listening.signal);
  listenToKeyboard(game, listening.signal);
  window.getGameState = () => getGameState(session);
  window.setGameState = (patch) => setGameState(session, patch);
  const stops = [
    useHolds.subscribe((holds, before) => {
      if (holds === 0) controls.resume();
      else if (before === 0) controls.suspend();
    }),
    listenToGamepad(game),
    vibrateWith(session),
    keepPractice(session),
    keepAnswerFresh(session),
    onFrame('rules', (seconds, now) => {
      if (isCountingIn()) advanceCountIn(session.world, seconds);
      else if (!isHeld()) session.advance(seconds, now);
      if (!isHeld()) driftWisp(session.view, seconds);
      publishHud(session);
    }),
  ];
  return () => {
    stops.forEach((stop) => stop());
    listening.abort();
    controls.forget();
    dropMidnightQuestion();
    session.perform({ kind: 'keep' });
    delete window.getGameState;
    delete window.setGameState;
  };
}

/** Runs the game for as long as the calling page is open. A bite or a fight waits while its scene is being built. */
export function useFishing(scene: SceneStatus): void {
  const game = useGame();
  // Until the lake is whole, the chart may be over it.
  const pictureMoves = !useMotionReduced() && scene === 'ready';
  useLayoutEffect(() => run(game), [game]);
  useLayoutEffect(
    () => game.session.showThrough(pictureMoves ? 'movingCamera' : 'fixedFrame'),
    [game, pictureMoves],
  );
  useLayoutEffect(
    () => (scene === 'loading' && hasFishOn(game.session.world) ? holdPlay() : undefined),
    [game, scene],
  );
}
