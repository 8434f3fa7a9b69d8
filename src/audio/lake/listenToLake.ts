import { game } from '@/play/game';
import { useLogbook } from '@/play/logbook';
import { onFrame } from '@/play/loop';
import { isHeld } from '@/play/pause';
import { useSettings } from '@/save/settings';
import { COMPLETE } from '../sounds/midnight';
import type { Soundscape } from '../Soundscape';
import { LakeSounds } from './LakeSounds';

/** Sounds the game in this tab until the returned function is called. */
export function listenToLake(soundscape: Soundscape): () => void {
  const lake = new LakeSounds(soundscape);
  // What is played into a stopped context would all sound at once when it came back.
  const isRunning = (): boolean => soundscape.synth.context.state === 'running';
  const stops = [
    game.onEvent((event) => isRunning() && lake.hear(event, game.world)),
    useLogbook.subscribe(({ endingDue }, before) => {
      if (isRunning() && endingDue && !before.endingDue) soundscape.play(COMPLETE);
    }),
    onFrame('hud', () => isRunning() && lake.follow(game.world, useSettings.getState().dread, isHeld())),
  ];
  return () => {
    stops.forEach((stop) => stop());
    lake.stop();
  };
}
