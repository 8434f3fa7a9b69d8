import type { ReactElement, Ref } from 'react';
import { SceneNotice } from '@/ui/SceneNotice';
import { Counter } from './Counter';
import { EnterLink } from './EnterLink';
import { FlowLines } from './FlowLines';
import { Headline } from './Headline';
import styles from './Hero.module.css';
import { HeroStill } from './HeroStill';
import { Shore } from './Shore';
import { SHORES } from './shores';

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
            <HeroStill />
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
