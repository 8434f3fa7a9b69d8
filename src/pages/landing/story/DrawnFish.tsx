import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';
import chapter from './Chapter.module.css';
import styles from './DrawnFish.module.css';

/** They are decoration, so the page goes on without them if the anatomy cannot be fetched. */
const FishSpecimen = lazy<ComponentType<{ species: string }>>(() =>
  import('@/ui/FishSpecimen').then(
    (drawn) => ({ default: drawn.FishSpecimen }),
    () => ({ default: () => null }),
  ),
);

/** A fish's middle and width, as percentages of the chapter's picture, and its tilt in degrees. */
export interface Placing {
  species: string;
  x: number;
  y: number;
  width: number;
  tilt: number;
}

export function DrawnFish({ placings }: { placings: readonly Placing[] }): ReactElement {
  return (
    <div className={chapter.art} aria-hidden="true">
      <Suspense>
        {placings.map(({ species, x, y, width, tilt }) => (
          <div
            key={species}
            className={styles.fish}
            style={{ left: `${x}%`, top: `${y}%`, width: `${width}%`, rotate: `${tilt}deg` }}
          >
            <FishSpecimen species={species} />
          </div>
        ))}
      </Suspense>
    </div>
  );
}
