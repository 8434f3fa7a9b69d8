import type { ComponentType } from 'react';
import { create } from 'zustand';
import { probeGraphics } from '@/play/stores/graphics';
import { failMissingCode, failScene, qualityChoiceIn, useStage, type SceneName } from '@/play/stores/stage';
import { useSettings } from '@/save/settings';
import { currentRoute } from './address';
import { withGame } from './game';

type SceneCode = { canvas: typeof import('@/scenes/SceneCanvas').default } & Record<SceneName, ComponentType>;

const FETCH: { [Part in keyof SceneCode]: () => Promise<{ default: SceneCode[Part] }> } = {
  canvas: () => import('@/scenes/SceneCanvas'),
  landing: () => import('@/scenes/LandingScene'),
  lake: () => withGame(import('@/scenes/LakeScene')),
  tank: () => import('@/scenes/TankScene'),
};

/** Scenes that are fetched beside their page. Landing's waits for its page, which is to be read first. */
export const SCENE_AT: Partial<Record<string, SceneName>> = { '/fishing': 'lake', '/aquarium': 'tank' };

/** What has arrived. It is not `lazy`, since React holds back each Suspense boundary in turn for 300 ms. */
export const useSceneCode = create<Partial<SceneCode>>(() => ({}));

/** Asks for WebGL before fetching three, which a browser without it has no use for. */
export function fetchScene(scene: SceneName): void {
  const graphics = useStage.getState().graphics ?? probeGraphics();
  if (!graphics) return failScene('This browser has no WebGL.');
  useStage.setState({ graphics });
  for (const part of ['canvas', scene] as const)
    FETCH[part]()
      .then((code) => useSceneCode.setState({ [part]: code.default }), failMissingCode)
      // The page has been told of the failure, and nothing else waits on this.
      .catch(() => undefined);
}

/** So that the scene's code is on its way while the first page is laid out. */
export function fetchOpeningScene(): void {
  const scene = SCENE_AT[`/${currentRoute()}`];
  if (scene && qualityChoiceIn(useSettings.getState()) !== 'chart') fetchScene(scene);
}
