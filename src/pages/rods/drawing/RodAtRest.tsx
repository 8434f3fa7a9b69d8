import { useId, type ReactElement } from 'react';
import type { Rod } from '@/catalogue/rods';
import { lerp } from '@/maths/scalar';
import { darker, lighter } from '@/ui/shades';
import styles from './Elevation.module.css';
import { guidePlaces, type Sheet } from './geometry';

const FINISHES = ['blank', 'grip', 'fittings'] as const;

/** From the butt, as shares of the handle; `proud` is millimetres above the blank. */
const HANDLE = [
  { from: 0, to: 0.03, proud: 5, finish: 'fittings', rings: 0 },
  { from: 0.03, to: 0.35, proud: 4.5, finish: 'grip', rings: 9 },
  { from: 0.35, to: 0.37, proud: 2.5, finish: 'fittings', rings: 0 },
  { from: 0.47, to: 0.54, proud: 3.5, finish: 'fittings', rings: 6 },
  { from: 0.54, to: 0.73, proud: 3, finish: 'blank', rings: 0 },
  { from: 0.73, to: 0.97, proud: 4.5, finish: 'grip', rings: 7 },
  { from: 0.97, to: 1, proud: 2, finish: 'fittings', rings: 0 },
] as const;
const REEL = { place: 0.63, stand: 23, ports: 8 };
const THICKENING = 0.72;
const TIP_RADIUS = 1.4;

function Reel({ fill, colour }: { fill: string; colour: string }): ReactElement {
  return (
    <>
      <path d="M-13 22Q0 12 13 22Z" fill={fill} />
      <circle r="20" className={styles.hollow} stroke="var(--pearl)" />
      <circle r="16" stroke={colour} strokeWidth="1.5" />
      {Array.from({ length: REEL.ports }, (_, port) => (
        <ellipse
          key={port}
          cx="10"
          rx="3.5"
          ry="2"
          stroke="var(--mist)"
          transform={`rotate(${(360 * port) / REEL.ports})`}
        />
      ))}
      <path d="M0 0 21-13" stroke={colour} strokeWidth="2.5" strokeLinecap="round" />
      <circle cx="22" cy="-14" r="4.5" fill={fill} />
      <circle r="3.5" fill={fill} />
    </>
  );
}

/** The rod in side elevation, from its `look`. The axis is y = 0. */
export function RodAtRest({ rod, sheet }: { rod: Rod; sheet: Sheet }): ReactElement {
  const id = useId();
  const { look } = rod;
  const { handleEnd, tip, gauge } = sheet;
  const butt = look.buttRadiusMm * THICKENING;
  const fill = (finish: (typeof FINISHES)[number]): string => `url(#${id}${finish})`;

  return (
    <g transform={`translate(0 ${sheet.axis})`}>
      {FINISHES.map((finish) => (
        <linearGradient key={finish} id={`${id}${finish}`} x2="0" y2="1">
          <stop stopColor={lighter(look[finish], 10)} />
          <stop offset="0.28" stopColor={lighter(look[finish], finish === 'grip' ? 20 : 50)} />
          <stop offset="0.55" stopColor={look[finish]} />
          <stop offset="1" stopColor={darker(look[finish], 50)} />
        </linearGradient>
      ))}
      <path
        d={`M1 ${-butt}H${handleEnd}L${tip} ${-TIP_RADIUS}V${TIP_RADIUS}L${handleEnd} ${butt}H1Z`}
        transform={`scale(1 ${gauge})`}
        fill={fill('blank')}
        className={styles.rim}
      />
      {HANDLE.map(({ from, to, proud, finish, rings }) => {
        const [x, width, radius] = [from * handleEnd, (to - from) * handleEnd, (butt + proud) * gauge];
        const seams = Array.from(
          { length: rings },
          (_, ring) =>
            `M${x + (width * (ring + 0.5)) / rings} ${-radius}q${2 * gauge} ${radius} 0 ${2 * radius}`,
        );
        return (
          <g key={from}>
            <rect
              x={x}
              y={-radius}
              width={width}
              height={2 * radius}
              rx={0.35 * radius}
              fill={fill(finish)}
              className={styles.rim}
            />
            <path d={seams.join('')} className={styles.seams} />
          </g>
        );
      })}
      <g transform={`translate(${REEL.place * handleEnd} ${-(butt + REEL.stand) * gauge}) scale(${gauge})`}>
        <Reel fill={fill('fittings')} colour={look.fittings} />
      </g>
      {guidePlaces(rod).map((place) => {
        const [wrap, eye] = [lerp(butt, TIP_RADIUS, place) + 0.8, lerp(8, 2.2, place)];
        return (
          <g key={place} transform={`translate(${lerp(handleEnd, tip, place)} 0) scale(${gauge})`}>
            <path
              d={`M${-1.5 * eye} ${wrap}L0 ${wrap + 1.6 * eye}L${1.5 * eye} ${wrap}`}
              stroke="var(--mist)"
            />
            <rect
              x={-1.7 * eye}
              y={-wrap}
              width={3.4 * eye}
              height={2 * wrap}
              rx="1.5"
              fill={fill('fittings')}
            />
            <ellipse
              cy={wrap + 1.3 * eye}
              rx={0.4 * eye}
              ry={eye}
              className={styles.hollow}
              stroke="var(--pearl)"
            />
          </g>
        );
      })}
    </g>
  );
}
