import { LazyMotion, MotionConfig, type FeatureBundle } from 'framer-motion';
import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { useMotionReduced } from '@/play/stores/motion';
import { keepFocus } from './keepFocus';
import { Masthead } from './Masthead';
import { Pages } from './Pages';
import { usePresses } from './presses/usePresses';
import { SaveNotice } from './save/SaveNotice';
import { SceneHost } from './SceneHost';
import { SoundNotice } from './SoundNotice';
import { useGamepadMenus } from './gamepadMenus';
import { useSound } from './useSound';

const loadMotion = async (): Promise<FeatureBundle> => (await import('./motionFeatures')).domAnimation;

export function App(): ReactElement {
  useSound();
  useGamepadMenus();
  usePresses();
  useEffect(() => {
    const keeping = new AbortController();
    keepFocus(keeping.signal);
    return () => keeping.abort();
  }, []);
  const motionReduced = useMotionReduced();
  useLayoutEffect(() => {
    document.documentElement.dataset.motion = motionReduced ? 'reduced' : 'full';
  }, [motionReduced]);

  return (
    <LazyMotion features={loadMotion} strict>
      <MotionConfig skipAnimations={motionReduced}>
        <SceneHost />
        <Masthead />
        <Pages />
        <SaveNotice />
        <SoundNotice />
      </MotionConfig>
    </LazyMotion>
  );
}
