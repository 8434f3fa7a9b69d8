import { useStore } from '@react-three/fiber';
import { useEffect } from 'react';
import { onFrame } from '@/play/loop';
import { failScene } from '@/play/stage';

/** Draws the Canvas from the game's one loop, and reports the failures that no error boundary sees. */
export function FrameDriver(): null {
  const store = useStore();

  useEffect(() => {
    const { gl, clock, advance } = store.getState();
    const onContextLost = (): void => failScene('The browser took the 3D view away.');
    gl.domElement.addEventListener('webglcontextlost', onContextLost);
    gl.debug.onShaderError = (context, program, ...shaders) => {
      console.error(
        context.getProgramInfoLog(program),
        ...shaders.map((each) => context.getShaderInfoLog(each)),
      );
      failScene('A shader would not compile on this device.');
    };

    const leave = onFrame('view', (seconds) => {
      try {
        advance(clock.elapsedTime + seconds);
      } catch (error) {
        leave();
        console.error(error);
        failScene('The 3D scene stopped.');
      }
    });
    return () => {
      leave();
      gl.domElement.removeEventListener('webglcontextlost', onContextLost);
    };
  }, [store]);

  return null;
}
