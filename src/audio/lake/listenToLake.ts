import { onFrame } from '@/play/loop';
import type { Session } from '@/play/Session';
import { useLogbook } from '@/play/stores/logbook';
import { isHeld } from '@/play/stores/pause';
import { useSettings } from '@/save/settings';
import { COMPLETE } from '../sounds/midnight';
import type { Soundscape } from '../Soundscape';
import { LakeSounds } from './LakeSounds';

/** Sounds the game until the returned function is called. */
export function listenToLake(session: Session, soundscape: Soundscape): () => void {
  const lake = new LakeSounds(soundscape);
  // What is played into a stopped context would all sound at once when it came back.
  const isRunning = (): boolean => soundscape.synth.context.state === 'running';
  const stops = [
    session.onEvent((event) => isRunning() && lake.hear(event, session.world)),
    useLogbook.subscribe(({ endingDue }, before) => {
      if (isRunning() && endingDue && !before.endingDue) soundscape.play(COMPLETE);
    }),
    onFrame('hud', () => isRunning() && lake.follow(session.world, useSettings.getState().dread, isHeld())),
  ];
  return () => {
    stops.forEach((stop) => stop());
    lake.stop();
  };
}
