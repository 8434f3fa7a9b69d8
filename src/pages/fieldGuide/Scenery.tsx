import { useId, type ReactElement } from 'react';
import { LIE_LOOKS } from '@/chart/lies/looks';
import { WATER_LOOKS } from '@/chart/sounder/looks';
import type { Lie, Water } from '@/waters/types';
import { bedPathOf, engravingsOf, PLATE, type Section } from './section';
import styles from './WaterSection.module.css';

interface Props {
  water: Water;
  section: Section;
  /** The rest are dimmed. */
  lit: readonly Lie[];
}

const { width, height, surface } = PLATE;
/** Where each of the moon's shafts enters the water, and how wide it is there. */
const SHAFTS = [
  [150, 10],
  [205, 26],
  [268, 12],
  [310, 34],
  [372, 16],
];
/** How far under the bed each of its strata lies. */
const STRATA = [5, 12, 22, 36, 54, 78, 108];

/** A water in section: the sky, the column in its own colours, the bed, and what stands at each lie. */
export function Scenery({ water, section, lit }: Props): ReactElement {
  const id = useId();
  const look = WATER_LOOKS[water.id];
  const bed = bedPathOf(section);
  const shaft = section.yOf(look.moonlit) - surface;

  return (
    <>
      <linearGradient id={`${id}water`} x2="0" y2="1">
        {[0, 0.35, 1].map((offset, index) => (
          <stop key={offset} offset={offset} stopColor={look.water[index]} />
        ))}
      </linearGradient>
      <linearGradient id={`${id}light`} x2="0" y2="1">
        <stop stopColor={look.motes} stopOpacity="0.13" />
        <stop offset="1" stopColor={look.motes} stopOpacity="0" />
      </linearGradient>
      <rect y={surface} width={width} height={height - surface} fill={`url(#${id}water)`} />
      {SHAFTS.map(([x, across]) => (
        <path
          key={x}
          d={`M${x} ${surface}h${across}l${-0.25 * shaft} ${shaft}h${-2 * across}Z`}
          fill={`url(#${id}light)`}
        />
      ))}
      <path className={styles.surface} d={`M0 ${surface}q10-2 20 0${'t20 0'.repeat(width / 20)}`} />
      {section.lies.map((lie) => (
        <g key={lie.id} className={styles.lie} color={LIE_LOOKS[lie.id].ink} data-lit={lit.includes(lie)}>
          {engravingsOf(section, lie).map(({ body, line, transform }) => (
            <g key={transform} transform={transform}>
              <path d={body} fill="currentColor" />
              <path d={line} fill="none" />
            </g>
          ))}
        </g>
      ))}
      <path d={`${bed}V${height}H0Z`} fill={look.bed} />
      <g fill="none" stroke={look.echo}>
        <path d={bed} strokeWidth="1.4" />
        {STRATA.map((down, index) => (
          <path key={down} d={bed} transform={`translate(0 ${down})`} opacity={0.3 * 0.75 ** index} />
        ))}
      </g>
    </>
  );
}
