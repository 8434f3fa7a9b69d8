import { extend, useStore } from '@react-three/fiber';
import { EffectComposer } from '@react-three/postprocessing';
import type { EffectComposer as Composer } from 'postprocessing';
import { useCallback, type ReactElement } from 'react';
import { Group, HalfFloatType, UnsignedByteType } from 'three';
import { renderPassOf } from '@/render/core/BackgroundBlur';
import { createEdgeSmoothing } from '@/render/core/edgeSmoothing';
import { LightBloom } from '@/render/core/LightBloom';
import { useKept, useQuality } from './canvasContext';
import { useBackgroundBlur } from './useBackgroundBlur';
import { useVignette } from './useVignette';

// The composer keeps its effects in a <group>.
extend({ Group });

export function Effects({ samples }: { samples: number }): ReactElement {
  const store = useStore();
  const { halfFloat, fine } = useQuality();
  const bufferType = halfFloat ? HalfFloatType : UnsignedByteType;
  const smoothing = useKept('smoothing', createEdgeSmoothing);
  const bloom = useKept('bloom', (quality) => new LightBloom(quality));
  const blur = useBackgroundBlur();
  const vignette = useVignette();
  // The composer is made a moment after it mounts.
  const onMade = useCallback(
    (composer: Composer | null) => {
      // Only whole pictures are drawn to its second buffer, where samples would double its memory for nothing.
      if (composer) composer.outputBuffer.samples = 0;
      // A touch to the store has a still picture drawn again.
      store.setState({});
    },
    [store],
  );
  return (
    <EffectComposer
      ref={onMade}
      multisampling={samples}
      frameBufferType={bufferType}
      renderPass={renderPassOf}
    >
      {fine && <primitive object={blur} />}
      {samples === 0 && <primitive object={smoothing} />}
      <primitive object={bloom} />
      <primitive object={vignette} />
    </EffectComposer>
  );
}
