import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { useSettings, type Settings } from '@/save/settings';
import { visit } from './visit';

export type SceneName = 'landing' | 'lake' | 'tank';
export type SceneStatus = 'loading' | 'ready' | 'fallback';

/** Where a page and the one Canvas meet, without either importing the other. */
interface StageState {
  /** What the open page has asked for. */
  scene: SceneName | null;
  /** What has drawn its first frame. */
  drawn: SceneName | null;
  /** How much of the scene is built, from 0 to 1. */
  progress: number;
  /** Why 3D stopped, in words for the player. */
  failure: string | null;
  /** Code that failed to load stays failed until the page is loaded again. */
  needsReload: boolean;
  /** Counts retries. Each one gets a new Canvas. */
  attempt: number;
}

export const useStage = create<StageState>(() => ({
  scene: null,
  drawn: null,
  progress: 0,
  failure: null,
  needsReload: false,
  attempt: 0,
}));

export const useQualityChoice = (): Settings['quality'] =>
  useSettings((settings) => visit.quality ?? settings.quality);

export function failScene(failure: string, { needsReload = false } = {}): void {
  useStage.setState({ failure, needsReload, drawn: null });
}

export function retryScene(): void {
  if (useStage.getState().needsReload) return location.reload();
  useStage.setState(({ attempt }) => ({ attempt: attempt + 1, failure: null, drawn: null, progress: 0 }));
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
    useStage.setState({ scene, drawn: null, progress: 0 });
    return () => useStage.setState({ scene: null, drawn: null });
  }, [scene]);
  const asked = useStage((stage) => stage.scene === scene);
  const status = useSceneStatus();
  return asked ? status : 'loading';
}
