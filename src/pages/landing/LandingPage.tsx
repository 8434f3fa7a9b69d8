import { lazy, Suspense, useRef, type ComponentType, type ReactElement } from 'react';
import { useMotionReduced } from '@/play/stores/motion';
import { useScene } from '@/play/stores/stage';
import { Hero } from './Hero';
import styles from './LandingPage.module.css';
import { useJourney } from './useJourney';

/** The first screen stays usable even if the rest cannot be fetched. */
const Story = lazy<ComponentType<{ drawn: boolean }>>(() =>
  import('./story/Story').catch(() => ({ default: () => null })),
);

export default function LandingPage(): ReactElement {
  const scene = useScene('landing');
  const motionReduced = useMotionReduced();
  const page = useRef<HTMLElement>(null);
  const plate = useRef<HTMLDivElement>(null);
  useJourney(page, plate);

  return (
    <main ref={page} className={styles.page}>
      <Hero plate={plate} sceneDrawn={scene === 'ready'} live={scene === 'ready' && !motionReduced} />
      <Suspense>
        <Story drawn={scene === 'fallback' || motionReduced} />
      </Suspense>
    </main>
  );
}
