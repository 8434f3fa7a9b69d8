import type { ReactElement, Ref } from 'react';
import { SceneNotice } from '@/ui/SceneNotice';
import { Counter } from './Counter';
import { EnterLink } from './EnterLink';
import { FlowLines } from './FlowLines';
import { Headline } from './Headline';
import styles from './Hero.module.css';
import { Shore } from './Shore';
import { SHORES } from './shores';

/** Written this way, the build makes them follow the game into any folder. */
const STILLS = {
  tall: new URL('/hero-tall.avif', import.meta.url).href,
  wide: new URL('/hero-wide.avif', import.meta.url).href,
};

/** The same test as in the style sheets. */
const TALL_SCREEN = '(max-aspect-ratio: 6/5)';

interface HeroProps {
  /** The box that the still fills, and that the live scene frames itself to. */
  plate: Ref<HTMLDivElement>;
  sceneDrawn: boolean;
  /** The scene goes on behind the sections below. */
  live: boolean;
}

export function Hero({ plate, sceneDrawn, live }: HeroProps): ReactElement {
  return (
    <section className={styles.hero} data-live={live}>
      <div className={styles.view}>
        <div className={styles.standIn} data-faded={sceneDrawn}>
          <div ref={plate} className={styles.plate} data-plate>
            <picture>
              <source media={TALL_SCREEN} srcSet={STILLS.tall} />
              <img
                src={STILLS.wide}
                alt="An armoured woman stands thigh-deep in a moonlit lake, her rod bent toward a great wave."
                fetchPriority="high"
              />
            </picture>
          </div>
        </div>
        <Shore shape={SHORES.wideHero} className={styles.wide} />
        <Shore shape={SHORES.tallHero} className={styles.tallShore} />
        <FlowLines
          from="M220 530C460 550 560 670 780 722"
          to="M300 510C500 530 580 610 760 650"
          count={3}
          className={styles.wide}
        />
      </div>
      <Headline />
      <Counter />
      <EnterLink invitation="Enter the water" className={styles.enter} />
      <SceneNotice className={styles.notice} />
    </section>
  );
}
