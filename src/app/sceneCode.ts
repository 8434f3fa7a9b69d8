import type { ComponentType } from 'react';
import { create } from 'zustand';
import { failMissingCode, type SceneName } from '@/play/stage';

type SceneCode = { canvas: typeof import('@/scenes/SceneCanvas').default } & Record<SceneName, ComponentType>;

const FETCH: { [Part in keyof SceneCode]: () => Promise<{ default: SceneCode[Part] }> } = {
  canvas: () => import('@/scenes/SceneCanvas'),
  landing: () => import('@/scenes/LandingScene'),
  lake: () => import('@/scenes/LakeScene'),
  tank: () => import('@/scenes/TankScene'),
};

/** Scenes that are fetched beside their page. Landing's waits for its page, which is to be read first. */
export const SCENE_AT: Partial<Record<string, SceneName>> = { '/fishing': 'lake', '/aquarium': 'tank' };

/** What has arrived. It is not `lazy`, since React holds back each Suspense boundary in turn for 300 ms. */
export const useSceneCode = create<Partial<SceneCode>>(() => ({}));

export function fetchScene(scene: SceneName): void {
  for (const part of ['canvas', scene] as const)
    FETCH[part]()
      .then((code) => useSceneCode.setState({ [part]: code.default }), failMissingCode)
      // The page has been told of the failure, and nothing else waits on this.
      .catch(() => undefined);
}
