import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import { failScene, MISSING_CODE_EVENT } from '@/play/stores/stage';
import { fishBuildEvents } from '@/render/actors/fish/FishBuildQueue';

/** Reports the failures that throw nothing. It stays while no scene is shown, since what is kept can be lost then too. */
export function FaultWatch(): null {
  const gl = useThree((state) => state.gl);

  useEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;
    const onContextLost = (): void => failScene('The browser took the 3D view away.');
    const onWorkerMissing = (): void => {
      failScene('The 3D fish could not be loaded.');
      dispatchEvent(new Event(MISSING_CODE_EVENT));
    };
    gl.domElement.addEventListener('webglcontextlost', onContextLost, { signal });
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
