import { useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent } from 'react';
import { failScene, MISSING_CODE_EVENT } from '@/play/stores/stage';
import { fishBuildEvents } from '@/render/actors/fish/FishBuildQueue';
import { watchSight } from './contextLoss';

/** Reports the failures that throw nothing. It stays while no scene is shown, since what is kept can be lost then too. */
export function FaultWatch({ onLost }: { onLost: () => void }): null {
  const gl = useThree((state) => state.gl);
  const onContextLost = useEffectEvent(onLost);

  useEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;
    const onWorkerMissing = (): void => {
      failScene('The 3D fish could not be loaded.');
      dispatchEvent(new Event(MISSING_CODE_EVENT));
    };
    watchSight(signal);
    gl.domElement.addEventListener('webglcontextlost', () => onContextLost(), { signal });
    fishBuildEvents.addEventListener('missing', onWorkerMissing, { signal });
    gl.debug.onShaderError = (context, program, ...shaders) => {
      if (signal.aborted) return;
      console.error(
        context.getProgramInfoLog(program),
        ...shaders.map((each) => context.getShaderInfoLog(each)),
      );
      failScene('A shader would not compile on this device.');
    };
    return () => watching.abort();
  }, [gl]);

  return null;
}
