import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { speciesOf } from '@/catalogue/species';
import type { Appetite } from '@/catalogue/types';
import { deepestOpenTier, openerOf } from '@/game/rods/tackle';
import { type Gallery, useGallery } from '@/play/stores/gallery';
import { chooseTier } from '@/save/operations';
import { commit, useProgress } from '@/save/progress';
import { useSceneStatus } from '@/play/stores/stage';
import { rodAddress } from '@/ui/addresses';
import { ProgressStroke } from '@/ui/ProgressStroke';
import { SceneNotice } from '@/ui/SceneNotice';
import styles from './PaneNotices.module.css';
import { Placeholder } from './Placeholder';
import type { Tour } from './useTour';

const PLACEHOLDERS_SHOWN = 3;

const TAKES: Record<Appetite, string> = {
  drop: 'takes it on the drop',
  still: 'takes it once it lies still',
  twitch: 'snaps it up',
  chase: 'chases it down',
};

function Invitation({ gallery }: { gallery: Gallery }): ReactElement {
  const { rods, tank } = useProgress((state) => state.progress);
  const opener = gallery !== 'all' && gallery > deepestOpenTier(rods) ? openerOf(rods, gallery) : null;
  return (
    <div className={styles.invitation}>
      <h2>{tank.length === 0 ? 'The tank is empty' : 'This gallery is empty'}</h2>
      <p>
        {opener
          ? `This water opens with ${opener.rod.name} level ${opener.level}.`
          : 'Every fish you keep will swim here.'}
      </p>
      {opener && tank.length > 0 ? (
        <Link className="lens" to={rodAddress(opener.rod)}>
          Upgrade a rod
        </Link>
      ) : (
        <Link
          className="lens"
          to="/fishing"
          onClick={() => gallery !== 'all' && tank.length > 0 && commit(chooseTier(gallery))}
        >
          Go fishing
        </Link>
      )}
    </div>
  );
}

function Arrivals(): ReactElement | null {
  const built = useGallery((state) => state.built);
  return built === 1 ? null : <ProgressStroke label="Fish arriving" share={built} />;
}

/** For those who cannot see the tank: which fish took the food. */
function Meal(): ReactElement {
  const meal = useGallery((state) => state.meal);
  const species = meal?.resident.species;
  return (
    <p className="unseen" aria-live="polite">
      {/* The same words are announced again only in a new element. */}
      {species && <span key={meal.count}>{`The ${species.name} ${TAKES[species.appetite]}.`}</span>}
    </p>
  );
}

/** What is said in the water while there is nothing to see there: that it is loading, or empty. */
export function PaneNotices({ tour: { gallery, residents, species } }: { tour: Tour }): ReactElement {
  const isLoading = useSceneStatus() === 'loading';
  return (
    <div className={styles.notices}>
      {residents.length === 0 && !species && <Invitation gallery={gallery} />}
      <Arrivals />
      {isLoading && <SceneNotice />}
      <Meal />
    </div>
  );
}

/** What is said under the glass: that a fish is missing from it, or why it is drawn. */
export function SillNotices({ tour: { species } }: { tour: Tour }): ReactElement {
  const failed = useGallery((state) => state.failed);
  const missing = species ? failed.filter((id) => id === species.id) : failed;
  const isDrawn = useSceneStatus() === 'fallback';
  return (
    <>
      {missing.length > 0 && (
        <ul className={styles.missing} aria-label="Fish that could not be shown">
          {missing.slice(0, PLACEHOLDERS_SHOWN).map((id) => (
            <li key={id}>
              <Placeholder species={speciesOf(id)} />
            </li>
          ))}
          {missing.length > PLACEHOLDERS_SHOWN && (
            <li>and {missing.length - PLACEHOLDERS_SHOWN} more, all in the fish list</li>
          )}
        </ul>
      )}
      {isDrawn && <SceneNotice />}
    </>
  );
}
