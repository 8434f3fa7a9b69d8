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
    <>
      <SceneHost />
      <Masthead />
      <Pages />
      <SaveNotice />
      <SoundNotice />
    </>
  );
}
