import { lazy, Suspense, type ReactElement } from 'react';
import { isReturning } from '@/game/fight/landing';
import type { Catch } from '@/game/fight/types';
import { useHud } from '@/play/view/hud';
import { useLogbook } from '@/play/stores/logbook';
import { caughtOverall } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { Boundary } from '@/ui/Boundary';
import { formatCount, formatLength, formatWeight } from '@/ui/format';
import { Figures } from '../hud/Figures';
import type { Menu } from '../menus/Menus';
import styles from './CatchMoment.module.css';
import { Choices } from './Choices';
import { honoursOf } from './honours';
import { TypedName } from './TypedName';

const FishSpecimen = lazy(async () => ({ default: (await import('@/ui/FishSpecimen')).FishSpecimen }));

interface Props {
  fish: Catch;
  /** There is no 3D scene to hold the fish up, so the page draws it. */
  drawn: boolean;
  onOpen: (menu: Menu) => void;
}

/** The middle of the screen belongs to the fish: the label stands above it, and the rest below. */
export function CatchMoment({ fish, drawn, onOpen }: Props): ReactElement {
  const { species, cursed, lengthCm, weightKg, points } = fish;
  const entry = useLogbook((logbook) => logbook.entry);
  const collected = useProgress(({ progress }) => caughtOverall(progress));
  const hud = useHud();

  return (
    <section className={styles.moment} aria-label="Catch" data-cursed={cursed} data-drawn={drawn}>
      <header>
        <p className={styles.verdict}>{cursed ? 'CURSED' : isReturning(fish) ? 'AGAIN' : 'CAUGHT'}</p>
        <ul className={styles.honours}>
          {honoursOf(fish, entry, collected, hud).map((honour) => (
            <li key={honour}>{honour}</li>
          ))}
        </ul>
      </header>
      {drawn && (
        <div className={styles.specimen}>
          <Boundary>
            <Suspense>
              <FishSpecimen species={species.id} cursed={cursed} />
            </Suspense>
          </Boundary>
        </div>
      )}
      <div className={styles.record}>
        <TypedName name={species.name} />
        <Figures
          figures={[
            { name: 'Length', measure: formatLength(lengthCm) },
            { name: 'Weight', measure: formatWeight(weightKg) },
            { name: 'Tier', measure: [species.tier] },
            { name: 'Points', measure: [points > 0 ? `+${formatCount(points)}` : 0], tone: 'gold' },
          ]}
        />
        <Choices fish={fish} onOpen={onOpen} />
      </div>
    </section>
  );
}
