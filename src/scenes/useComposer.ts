import { useStore } from '@react-three/fiber';
import { Composer } from '@/render/core/Composer';
import { keep, useScope } from './canvasContext';

/** The Canvas's one composer, or null at a level that draws straight to the canvas. */
export function useComposer(): Composer | null {
  const { gl, scene, camera } = useStore().getState();
  const scope = useScope();
  if (!scope.quality.composer) return null;
  return keep(scope, 'composer', (quality) => new Composer(gl, scene, camera, quality));
}
