import { lazy } from 'react';
import { failMissingCode, type SceneName } from '@/play/stage';

const FETCH = {
  landing: () => import('@/scenes/LandingScene').catch(failMissingCode),
  lake: () => import('@/scenes/LakeScene').catch(failMissingCode),
  tank: () => import('@/scenes/TankScene').catch(failMissingCode),
};

export const SceneCanvas = lazy(() => import('@/scenes/SceneCanvas').catch(failMissingCode));

const [Landing, Lake, Tank] = [FETCH.landing, FETCH.lake, FETCH.tank].map(lazy);
export const SCENES = { landing: <Landing />, lake: <Lake />, tank: <Tank /> };

/** Left to React, a scene's code would be asked for only once the Canvas's had come. A failure reports itself. */
export const fetchEarly = (scene: SceneName): void => void FETCH[scene]().catch(() => undefined);
