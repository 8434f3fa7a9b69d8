import type { Game } from '@/play/Game';
import { isHeld, useHolds } from '@/play/stores/pause';
import { useStage } from '@/play/stores/stage';
import { useProgress } from '@/save/progress';
import type { Progress } from '@/save/schema';
import { useSettings } from '@/save/settings';
import { keepAwake } from './keepAwake';
import { UPGRADE } from './sounds/outcomes';
import { SHORE } from './sounds/places';
import { Soundscape, TICK_SECONDS } from './Soundscape';

const rodLevels = ({ rods }: Progress): number => Object.values(rods).reduce((sum, level) => sum + level, 0);

/** The lake's sounds bring the rules with them, so they load only once the lake is open. */
function followPages(soundscape: Soundscape, openGame: () => Promise<Game>): void {
  const onLake = (): boolean => useStage.getState().scene === 'lake';
  let leaveLake: (() => void) | null = null;
  async function arrive(): Promise<void> {
    const lake = onLake()
      ? await Promise.all([import('./lake/listenToLake'), openGame()]).catch(() => null)
      : null;
    if (lake && onLake()) {
      const [{ listenToLake }, { session }] = lake;
      leaveLake ??= listenToLake(session, soundscape);
    } else {
      leaveLake?.();
      leaveLake = null;
      soundscape.enter(SHORE);
    }
  }
  useStage.subscribe((stage, before) => stage.scene !== before.scene && void arrive());
  void arrive();
}

/** Gives the game its sound, for the rest of the visit. */
export function startSound(context: AudioContext, openGame: () => Promise<Game>): void {
  const soundscape = new Soundscape(context, Date.now());
  const mix = (): void => soundscape.mixer.set(useSettings.getState(), isHeld());
  useSettings.subscribe(mix);
  useHolds.subscribe(mix);
  mix();

  useProgress.subscribe(({ progress }, before) => {
    if (context.state === 'running' && rodLevels(progress) > rodLevels(before.progress))
      soundscape.play(UPGRADE);
  });
  followPages(soundscape, openGame);
  setInterval(() => soundscape.tick(), TICK_SECONDS * 1000);
  keepAwake(context);
}
