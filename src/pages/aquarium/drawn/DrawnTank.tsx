import { useId, type ReactElement } from 'react';
import type { Tour } from '../useTour';
import { aperture } from './aperture';
import styles from './DrawnTank.module.css';
import { DrawnWater } from './DrawnWater';
import { PANE } from './outlines';
import { Specimens } from './Specimens';

const GLASS = aperture(0);
const RIBS = [15, 10, 6, 3].map((grow) => aperture(grow));
const LIP = aperture(1.6);
const CONTOURS = Array.from({ length: 16 }, (_, ring) =>
  aperture(19 + ring * 4 + ring * ring * 0.3, Math.min(ring / 6, 1)),
);

/** The aquarium without WebGL: the same window, with drawn specimens in it. */
export function DrawnTank({ tour, completion }: { tour: Tour; completion: number }): ReactElement {
  const id = useId();
  return (
    <>
      <svg
        className={styles.hall}
        viewBox={`0 0 ${PANE.width} ${PANE.height}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <linearGradient id={`${id}rib`} x1="1" y1="0.3" x2="0" y2="0.6">
          <stop stopColor="#2a3c46" />
          <stop offset="1" stopColor="#0d181e" />
        </linearGradient>
        <linearGradient id={`${id}lip`} x1="1" y1="0" x2="0" y2="1">
          <stop stopColor="#edf3f2" />
          <stop offset="1" stopColor="#5c8488" />
        </linearGradient>
        <clipPath id={`${id}glass`}>
          <path d={GLASS} />
        </clipPath>
        <g className={styles.contours} data-complete={completion === 1}>
          {CONTOURS.map((path, ring) => (
            <path
              key={ring}
              d={path}
              data-reached={ring < Math.sqrt(completion) * CONTOURS.length}
              opacity={(0.3 + 0.3 * completion) * (1 - ring / 20)}
            />
          ))}
        </g>
        {RIBS.map((path, rib) => (
          <path key={rib} d={path} className={styles.rib} data-cove={rib === 2} fill={`url(#${id}rib)`} />
        ))}
        <path d={LIP} fill={`url(#${id}lip)`} />
        <g clipPath={`url(#${id}glass)`}>
          <DrawnWater gallery={tour.gallery} />
        </g>
      </svg>
      <Specimens tour={tour} />
    </>
  );
}
