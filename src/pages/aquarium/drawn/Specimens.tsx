import { useId, useMemo, useRef, type CSSProperties, type ReactElement } from 'react';
import type { Size } from '@/maths/box';
import type { Resident } from '@/play/stores/gallery';
import { Boundary } from '@/ui/Boundary';
import { FishSpecimen } from '@/ui/FishSpecimen';
import { useBox } from '@/ui/useBox';
import { HER_BOX, HER_PARTS } from '../panel/herFigure';
import { Placeholder } from '../Placeholder';
import type { Tour } from '../useTour';
import { arrange, type Berth, drawnOf } from './arrange';
import styles from './DrawnTank.module.css';
import { Print } from './Print';

/** So few fish are shown so large that they are worth drawing in full, with their blurs. */
const FEW = 3;
const UNMEASURED = { width: 1000, height: 500 };

const closeUp = (resident: Resident, { width, height }: Size): Berth => ({
  resident,
  left: 0.14 * width,
  top: 0.16 * height,
  width: 0.74 * width,
  height: 0.68 * height,
  isTurned: false,
});

/** In the dark galleries, the only light is what each fish sheds. */
function Glows({ berths }: { berths: Berth[] }): ReactElement {
  const id = useId();
  return (
    <svg className={styles.water} aria-hidden="true">
      <radialGradient id={id}>
        <stop stopColor="#5fd0e0" stopOpacity="0.3" />
        <stop offset="0.4" stopColor="#3a8fc0" stopOpacity="0.11" />
        <stop offset="1" stopColor="#3a8fc0" stopOpacity="0" />
      </radialGradient>
      {berths.map(({ resident, left, top, width, height }) => (
        <ellipse
          key={resident.key}
          cx={left + width / 2}
          cy={top + height / 2}
          rx={0.8 * width + 36}
          ry={height + 36}
          fill={`url(#${id})`}
        />
      ))}
    </svg>
  );
}

export function Specimens({ tour, isDark }: { tour: Tour; isDark: boolean }): ReactElement {
  const { gallery, residents, chosen, inspect } = tour;
  const list = useRef<HTMLUListElement>(null);
  const glass = useBox(list) ?? UNMEASURED;
  const { berths, angler } = useMemo(
    () =>
      chosen
        ? { berths: [closeUp(chosen, glass)], angler: null }
        : arrange(drawnOf(gallery, residents), glass),
    [gallery, residents, chosen, glass],
  );
  return (
    <>
      {isDark && <Glows berths={berths} />}
      <ul
        ref={list}
        className={styles.specimens}
        aria-label="Specimens in the tank"
        data-close-up={chosen !== null}
      >
        {berths.map(({ resident: { key, species, fish }, isTurned, ...box }, index) => (
          <li key={key} style={{ ...box, '--index': index } as CSSProperties} aria-label={species.name}>
            <div role="presentation" data-turned={isTurned} onClick={() => inspect(species, key)}>
              <Boundary key={species.id} fallback={<Placeholder species={species} />}>
                {berths.length > FEW ? (
                  <Print species={species.id} cursed={fish.cursed} width={box.width} />
                ) : (
                  <FishSpecimen species={species.id} cursed={fish.cursed} />
                )}
              </Boundary>
            </div>
          </li>
        ))}
      </ul>
      {angler && (
        <svg
          className={styles.angler}
          style={angler}
          viewBox={`0 0 ${HER_BOX.width} ${HER_BOX.height}`}
          fill="#050b0e"
          aria-hidden="true"
        >
          {Object.entries(HER_PARTS).map(([part, outline]) => (
            <path key={part} d={outline} />
          ))}
        </svg>
      )}
    </>
  );
}
