import { Bloom, EffectComposer, Vignette } from '@react-three/postprocessing';
import type { ReactElement } from 'react';
import { useQuality } from './canvasContext';

export default function Effects(): ReactElement {
  return (
    <EffectComposer multisampling={useQuality().samples}>
      <Bloom mipmapBlur levels={5} luminanceThreshold={0.72} luminanceSmoothing={0.3} intensity={0.6} />
      <Vignette offset={0.32} darkness={0.5} />
    </EffectComposer>
  );
}
