import { useCallback, useId, type ReactElement } from 'react';
import { bandBetween, pathOf, strandsBetween, type Curve } from '@/ui/beziers';
import styles from './drawings.module.css';
import { bendShore, SHORE_WIDTH, type ShoreShape } from './shores';
import { useFlex } from './useFlex';

const STRANDS = 14;

function drawShore(shape: ShoreShape, flex: number): string[] {
  const { sway, height } = shape;
  const bend = (points: Curve): Curve => bendShore(shape, points, flex);
  const crest = bend(shape.crest);
  // The ground runs on past the box, so that no flex can open a gap.
  const groundEdge = shape.ground === 'below' ? height + sway : -sway;
  return [
    `${pathOf(crest)}V${groundEdge}H${crest[0][0]}Z`,
    ...strandsBetween(crest, bend(shape.wake), STRANDS).map((strand) => pathOf(strand)),
    bandBetween(crest, bend(shape.underside)),
  ];
}

/** Where the water meets the page. It flexes as it scrolls by. */
export function Shore({ shape, className }: { shape: ShoreShape; className: string }): ReactElement {
  const pearl = useId();
  const drawing = useFlex(useCallback((flex) => drawShore(shape, flex), [shape]));
  const [ground, ...strands] = drawShore(shape, 0);
  const ribbon = strands.pop();

  return (
    <svg
      ref={drawing}
      className={`${styles.drawing} ${className}`}
      viewBox={`0 0 ${SHORE_WIDTH} ${shape.height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <linearGradient
        id={pearl}
        gradientUnits="userSpaceOnUse"
        x2="0"
        y1={shape.shading[0]}
        y2={shape.shading[1]}
      >
        <stop stopColor="#fff" />
        <stop offset="0.3" stopColor="#e2eeec" />
        <stop offset="0.62" stopColor="#98cdc6" />
        <stop offset="1" stopColor="#3f8f8c" />
      </linearGradient>
      <path data-flexes className={styles.land} d={ground} />
      {strands.map((strand, index) => (
        <path
          data-flexes
          key={index}
          className={styles.strand}
          d={strand}
          strokeOpacity={0.5 * (1 - index / STRANDS)}
        />
      ))}
      <path data-flexes fill={`url(#${pearl})`} d={ribbon} />
      {shape.aperture && <path className={styles.ground} d={shape.aperture} />}
    </svg>
  );
}
