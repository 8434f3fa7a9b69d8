import { useId, type ReactElement } from 'react';
import { TIERS } from '@/catalogue/tiers';
import type { Tour } from '../useTour';
import { aperture } from './aperture';
import styles from './DrawnTank.module.css';
import { DrawnWater } from './DrawnWater';
import { PANE } from './outlines';
import { Specimens } from './Specimens';

const GLASS = aperture(0);
/** Each part of the hall has the glass cut out of it, and is laid over the water's corners. */
const WALL = `M-1-1H${PANE.width + 1}V${PANE.height + 1}H-1Z${GLASS}`;
const RIBS = [6, 4, 2.2].map((grow) => aperture(grow) + GLASS);
const LIP = aperture(0.7) + GLASS;
const CONTOURS = Array.from({ length: 16 }, (_, ring) =>
  aperture(8 + ring * 1.5 + ring * ring * 0.06, Math.min(ring / 6, 1)),
);
const DARK_GALLERIES = 2;

/** The aquarium without WebGL: the same window, with drawn specimens in it. */
export function DrawnTank({ tour, completion }: { tour: Tour; completion: number }): ReactElement {
  const id = useId();
  const isDark = tour.gallery !== 'all' && tour.gallery > TIERS.length - DARK_GALLERIES;
  return (
    <>
      <div data-pictured>
        <DrawnWater gallery={tour.gallery} isDark={isDark} />
        <Specimens tour={tour} isDark={isDark} />
      </div>
      <svg
        className={styles.hall}
        viewBox={`0 0 ${PANE.width} ${PANE.height}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <linearGradient id={`${id}rib`} x1="1" y1="0.3" x2="0" y2="0.6">
          <stop stopColor="#22323b" />
          <stop offset="1" stopColor="#0d181e" />
        </linearGradient>
        <linearGradient id={`${id}lip`} x1="1" y1="0" x2="0" y2="1">
          <stop stopColor="#c9dbd9" />
          <stop offset="1" stopColor="#3f6064" />
        </linearGradient>
        <path d={WALL} className={styles.wall} />
        <g className={styles.contours} data-complete={completion === 1}>
          {CONTOURS.map((path, ring) => (
            <path
              key={ring}
              d={path}
              data-reached={ring < Math.sqrt(completion) * CONTOURS.length}
              opacity={(0.16 + 0.16 * completion) * (1 - ring / 20)}
            />
          ))}
        </g>
        {RIBS.map((path, rib) => (
          <path key={rib} d={path} className={styles.rib} data-cove={rib === 1} fill={`url(#${id}rib)`} />
        ))}
        <path d={LIP} fill={`url(#${id}lip)`} />
      </svg>
    </>
  );
}
