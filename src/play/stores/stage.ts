import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { useSettings, type Settings } from '@/save/settings';
import { visit } from '../visit';
import type { Graphics } from './graphics';

export type SceneName = 'landing' | 'lake' | 'tank';
export type SceneStatus = 'loading' | 'ready' | 'fallback';

/** Vite sends this to the window when a chunk will not load, and a scene does when its worker will not. */
export const MISSING_CODE_EVENT = 'vite:preloadError';

export const RELOAD_WAITS = 'The page will reload once your line is in and everything is saved.';

/** Where a page and the one Canvas meet, without either importing the other. */
interface StageState {
  /** What the browser can draw with. Asking is slow, so only a retry asks again. */
  graphics: Graphics | null;
  /** What the open page has asked for. */
  scene: SceneName | null;
  /** What has been drawn whole. */
  drawn: SceneName | null;
  /** Part of the scene has been drawn, to be looked at while the rest is built. */
  glimpsed: boolean;
  /** How much of the scene is built, from 0 to 1. */
  progress: number;
  /** Why 3D stopped, in words for the player. */
  failure: string | null;
  /** Code that failed to load stays failed until the page is loaded again, so a retry asks for that. */
  reload: 'needed' | 'asked' | null;
  /** Counts retries. Each one gets a new Canvas. */
  attempt: number;
}

export const UNBUILT = { drawn: null, glimpsed: false, progress: 0 };

export const useStage = create<StageState>(() => ({
  graphics: null,
  scene: null,
  ...UNBUILT,
  failure: null,
  reload: null,
  attempt: 0,
}));

export const qualityChoiceIn = (settings: Settings): Settings['quality'] => visit.quality ?? settings.quality;

export const useQualityChoice = (): Settings['quality'] => useSettings(qualityChoiceIn);

/** One fault often brings others, and the first is the cause. */
export function failScene(failure: string): void {
  if (!useStage.getState().failure) useStage.setState({ failure, drawn: null });
}

/** For the `catch` of any import of the 3D view's code. */
export function failMissingCode(error: unknown): never {
  failScene('The 3D scene could not be loaded.');
  useStage.setState({ reload: 'needed' });
  throw error;
}

export function retryScene(): void {
  if (useStage.getState().reload) return useStage.setState({ reload: 'asked' });
  useStage.setState(({ attempt }) => ({ attempt: attempt + 1, graphics: null, failure: null, ...UNBUILT }));
}

export function useSceneStatus(): SceneStatus {
  const chartOnly = useQualityChoice() === 'chart';
  return useStage(({ scene, drawn, failure }) => {
    if (scene === null) return 'ready';
    if (chartOnly || failure) return 'fallback';
    return drawn === scene ? 'ready' : 'loading';
  });
}

/** Asks for a scene behind the calling page, and says how it stands. */
export function useScene(scene: SceneName): SceneStatus {
  useLayoutEffect(() => {
    useStage.setState({ scene, ...UNBUILT });
    return () => useStage.setState({ scene: null, ...UNBUILT });
  }, [scene]);
  const asked = useStage((stage) => stage.scene === scene);
  const status = useSceneStatus();
  return asked ? status : 'loading';
}
