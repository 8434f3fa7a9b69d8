import { useStore } from '@react-three/fiber';
import { Bloom, EffectComposer, Vignette } from '@react-three/postprocessing';
import { useCallback, type ReactElement } from 'react';
import { useQuality } from './canvasContext';

export default function Effects(): ReactElement {
  const store = useStore();
  // The composer is made a moment after it mounts. A touch to the store has a still picture drawn again.
  const redraw = useCallback(() => store.setState({}), [store]);
  return (
    <EffectComposer ref={redraw} multisampling={useQuality().samples}>
      <Bloom mipmapBlur levels={5} luminanceThreshold={0.72} luminanceSmoothing={0.3} intensity={0.6} />
      <Vignette offset={0.32} darkness={0.5} />
    </EffectComposer>
  );
}
