import { useRef, type ReactElement } from 'react';
import { MAX_LEVEL, type Rod } from '@/catalogue/rods';
import { lerp } from '@/maths/scalar';
import { formatIn } from '@/ui/format';
import { useBox } from '@/ui/useBox';
import styles from './Elevation.module.css';
import { bendOf, guidePlaces, sheetFor, type Sheet } from './geometry';
import { RodAtRest } from './RodAtRest';

const STRANDS = 40;
/** Pixels from the rod's axis. */
const CALLOUT = { from: 14, to: 28, letter: 33 };
const DIMENSION = { below: 30, gap: 42, tick: 5 };

interface PartProps {
  rod: Rod;
  sheet: Sheet;
}

function LoadFan({ rod, sheet, level }: PartProps & { level: number }): ReactElement {
  const strands = Array.from({ length: STRANDS }, (_, strand) => bendOf(rod, sheet, strand / STRANDS).path);
  return (
    <g key={rod.id} className={styles.fan} style={{ transformOrigin: `0 ${sheet.axis}px` }}>
      <path d={strands.join('')} className={styles.strands} />
      {rod.levels.map(({ strengthKg }, index) => {
        const { path, tipX, tipY } = bendOf(rod, sheet, (index + 1) / MAX_LEVEL);
        return (
          <g
            key={index}
            className={styles.load}
            data-current={index + 1 === level}
            data-next={index === level}
          >
            <path d={path} />
            <text x={tipX + 7} y={tipY + 3}>
              L{index + 1}
              {!sheet.narrow && ` · ${formatIn(strengthKg, 'kg').join(' ')}`}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** The letters that key the material samples, and the rod's length. */
function Annotations({ rod, sheet: { axis, handleEnd, tip } }: PartProps): ReactElement {
  const callouts = {
    A: 0.19 * handleEnd,
    B: lerp(handleEnd, tip, 0.07),
    C: lerp(handleEnd, tip, guidePlaces(rod)[0]),
  };
  const { below, gap, tick } = DIMENSION;
  const ends = `M.5 ${below - tick}v${2 * tick}M${tip} ${below - tick}v${2 * tick}`;
  return (
    <g className={styles.annotations} transform={`translate(0 ${axis})`}>
      {Object.entries(callouts).map(([letter, x]) => (
        <g key={letter}>
          <path d={`M${x} ${-CALLOUT.from}V${-CALLOUT.to}`} />
          <text x={x} y={-CALLOUT.letter}>
            {letter}
          </text>
        </g>
      ))}
      <path d={`${ends}M0 ${below}H${tip / 2 - gap}M${tip / 2 + gap} ${below}H${tip}`} />
      <text x={tip / 2} y={below + 4}>
        {formatIn(rod.look.lengthMm, 'mm').join(' ')}
      </text>
    </g>
  );
}

/** The rod at rest, with its bend under each level's rated load fanned above it. */
export function Elevation({
  rod,
  level,
  className,
}: {
  rod: Rod;
  level: number;
  className: string;
}): ReactElement {
  const figure = useRef<HTMLElement>(null);
  const box = useBox(figure);
  const sheet = box && sheetFor(rod, box.width, box.height);

  return (
    <figure ref={figure} className={`${styles.elevation} ${className}`}>
      <svg
        role="img"
        aria-label={`${rod.name}: ${formatIn(rod.look.lengthMm, 'mm').join(' ')} long, with ${rod.look.guides} guides`}
      >
        {sheet && (
          <>
            <LoadFan rod={rod} sheet={sheet} level={level} />
            <RodAtRest rod={rod} sheet={sheet} />
            <Annotations rod={rod} sheet={sheet} />
          </>
        )}
      </svg>
      <figcaption className="label">{rod.name} · load by level</figcaption>
    </figure>
  );
}
