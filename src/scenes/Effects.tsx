import { useFrame, useStore } from '@react-three/fiber';
import { useLayoutEffect } from 'react';
import { useComposer } from './useComposer';

/** A frame callback with a priority takes the drawing over from Fiber. */
const DRAWS = 1;

/** Draws each frame through the composer, at a level that has one. */
export function Effects({ samples }: { samples: number }): null {
  const store = useStore();
  const composer = useComposer();
  useLayoutEffect(() => {
    composer?.setSamples(samples);
    // A touch to the store has a still picture drawn again.
    store.setState({});
  }, [composer, samples, store]);
  useFrame((_, seconds) => composer?.render(seconds), composer ? DRAWS : 0);
  return null;
}
