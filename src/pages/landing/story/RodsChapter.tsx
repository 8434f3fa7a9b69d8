import { useId, type CSSProperties, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { RODS } from '@/catalogue/rods';
import { deepestTierAt } from '@/game/rods/tackle';
import { useFlex } from '../useFlex';
import { Chapter } from './Chapter';
import chapter from './Chapter.module.css';
import { drawRod, FAN_BOX } from './rodFan';
import styles from './RodsChapter.module.css';

/** Scrolling puts weight on the lines. */
const drawRods = (flex: number): string[] => RODS.flatMap((rod) => drawRod(rod, 1 + 0.6 * flex));

function RodFan(): ReactElement {
  const sinking = useId();
  const drawing = useFlex(drawRods);
  return (
    <div className={chapter.art}>
      <svg
        ref={drawing}
        className={styles.fan}
        viewBox={`0 0 ${FAN_BOX.width} ${FAN_BOX.height}`}
        aria-hidden="true"
      >
        <linearGradient id={sinking} gradientUnits="userSpaceOnUse" x2="0" y2={FAN_BOX.height}>
          <stop offset="0.4" stopOpacity="0.5" />
          <stop offset="1" stopOpacity="0" />
        </linearGradient>
        {RODS.map((rod) => {
          const [blank, grip, guides, line] = drawRod(rod, 1);
          return (
            <g key={rod.id} stroke={rod.look.fittings}>
              <path data-flexes d={blank} fill={rod.look.blank} />
              <path data-flexes d={grip} className={styles.grip} stroke={rod.look.grip} />
              <path data-flexes d={guides} className={styles.guides} />
              <path data-flexes d={line} stroke={`url(#${sinking})`} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}

export function RodsChapter(): ReactElement {
  return (
    <Chapter label="The rods" title="Reach deeper" side="left" art={<RodFan />}>
      <p>
        Every catch pays points, and points buy rods. A longer reach sinks the lure deeper, and opens more
        waters.
      </p>
      <ul className={styles.rods}>
        {RODS.map(({ id, name, style, look, levels }) => (
          <li key={id} style={{ '--blank': look.blank, '--fittings': look.fittings } as CSSProperties}>
            <span className={styles.name}>{name}</span>
            <span className={styles.style}>{style}</span>
            <span className="label">
              To tier <b>{deepestTierAt(levels[levels.length - 1].reachM)}</b>
            </span>
          </li>
        ))}
      </ul>
      <Link to="/rods" className="capsule">
        Compare the rods
      </Link>
    </Chapter>
  );
}
