import { Fragment, useId, useMemo, useRef, type ReactElement } from 'react';
import { tierOf } from '@/catalogue/tiers';
import type { Species } from '@/catalogue/types';
import { graduationsOf } from '@/chart/sounder/graduations';
import { unitOf } from '@/ui/format';
import { useSilhouettes } from '@/ui/spiral/useSilhouettes';
import { waterOf } from '@/waters';
import type { Lie } from '@/waters/types';
import { depthFigure, homesOf } from './place';
import { Scenery } from './Scenery';
import { PLATE, sectionOf, type Section } from './section';
import styles from './WaterSection.module.css';

interface Props {
  tier: number;
  /** Without one, it shows the water alone. */
  species?: Species;
}

/** A home in the drawing's units: its lie's middle, the depths that the fish keeps to, and where the fish is drawn. */
interface Spot {
  lie: Lie;
  x: number;
  top: number;
  foot: number;
  y: number;
}

const GRADUATIONS = 4.4;
const FISH = { width: 50, height: 26 };
/** To either side of a fish's middle: the lure at its mouth, and the bracket of its depths behind its tail. */
const ASIDE = 30;
const SKIFF = 'M-21-5H14L21-8Q17 2 8 2H-17Q-20 0-21-5Z';
const ANGLER = 'M-8-5Q-4-10-3.5-16a2.2 2.2 0 1 1 2.6 0L3-13-.5-12.5 1-5Z';
const ROD = 'M0-11Q14-29 30-22';
const ROD_TIP = { x: 30, y: -22 };

const percent = (share: number): string => `${100 * share}%`;

function spotsOf(species: Species, { xOf, yOf }: Section): Spot[] {
  return homesOf(species)
    .map(({ lie, band }) => {
      const [top, foot] = band.map(yOf);
      // A thin band at the surface or the bed must not put the fish in the air or the ground.
      const y = Math.max(Math.min((top + foot) / 2, foot - 8), PLATE.surface + 11);
      return { lie, x: xOf(lie), top, foot, y };
    })
    .sort((one, other) => one.x - other.x);
}

/** The skiff, with its line down to the fish's mouth if there is one. */
function Skiff({ over }: { over?: Spot }): ReactElement {
  const lure = over ? over.y - PLATE.surface : ROD_TIP.y + 6;
  const x = (over ? over.x - ASIDE : PLATE.width / 2) - ROD_TIP.x;
  return (
    <g className={styles.skiff} transform={`translate(${x} ${PLATE.surface})`}>
      <path d={SKIFF} fill="#a58a5e" stroke="none" />
      <path d={ANGLER} />
      <path d={`${ROD}V${lure}`} fill="none" />
      <circle cx={ROD_TIP.x} cy={lure} r="2.2" />
    </g>
  );
}

/** A section through a water's lies, with a species drawn at its homes and its depth. */
export function WaterSection({ tier, species }: Props): ReactElement {
  const glow = useId();
  const figure = useRef<HTMLElement>(null);
  const silhouettes = useSilhouettes(figure);
  const water = waterOf(tier);
  const section = useMemo(() => sectionOf(water), [water]);
  const { yOf, slot } = section;
  const spots = species ? spotsOf(species, section) : [];
  const shape = species && silhouettes.kind === 'ready' ? silhouettes.silhouetteOf(species.id) : null;
  const graduations = graduationsOf(water, water.column.bands[2][1] / GRADUATIONS);
  const gapBefore = (index: number): number =>
    spots[index].x - (index > 0 ? spots[index - 1].x + slot : slot / 2);

  return (
    <figure ref={figure} role="img" aria-label={`${tierOf(tier).name}, in section`}>
      <div className={styles.plate}>
        <svg viewBox={`0 0 ${PLATE.width} ${PLATE.height}`}>
          <Scenery water={water} section={section} lit={species ? spots.map(({ lie }) => lie) : water.lies} />
          <radialGradient id={glow} className={styles.glow}>
            <stop stopOpacity="0.34" />
            <stop offset="0.45" stopOpacity="0.14" />
            <stop offset="1" stopOpacity="0" />
          </radialGradient>
          {graduations.map(({ depth }) => (
            <path
              key={depth}
              className={styles.graduation}
              d={`M${PLATE.margin} ${yOf(depth)}H${PLATE.width}`}
            />
          ))}
          {spots.map(({ lie, x, top, foot, y }) => (
            <g key={lie.id}>
              <ellipse cx={x} cy={y} rx={0.75 * slot} ry={(foot - top) / 2 + 24} fill={`url(#${glow})`} />
              <path className={styles.leader} d={`M${x} ${y + FISH.height / 2}V${PLATE.height}`} />
              <path className={styles.bracket} d={`M${x + ASIDE - 4} ${top}q4 0 4 3V${foot - 3}q0 3-4 3`} />
              {shape && (
                <svg
                  x={x - FISH.width / 2}
                  y={y - FISH.height / 2}
                  {...FISH}
                  viewBox={`0 0 ${shape.width} ${shape.height}`}
                  overflow="visible"
                >
                  <path className={styles.fish} d={shape.path} />
                </svg>
              )}
            </g>
          ))}
          <Skiff over={spots.at(0)} />
        </svg>
        {graduations.map(({ depth, trueM }) => (
          <span key={depth} style={{ top: percent(yOf(depth) / PLATE.height) }}>
            {depthFigure(trueM)} {unitOf('m')}
          </span>
        ))}
      </div>
      <p className={styles.names}>
        {spots.map(({ lie }, index) => (
          <Fragment key={lie.id}>
            <i style={{ flexBasis: percent(gapBefore(index) / PLATE.width) }} />
            <span style={{ flexBasis: percent(slot / PLATE.width) }}>{lie.name}</span>
          </Fragment>
        ))}
      </p>
    </figure>
  );
}
