import { lazy, Suspense, useId, useState, type ReactElement } from 'react';
import { Link, NavLink, useLocation } from 'react-router-dom';
import { SPECIES_TOTAL } from '@/catalogue/tiers';
import { isComplete } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { Boundary } from '@/ui/Boundary';
import { DialogMissing } from './DialogMissing';
import styles from './Masthead.module.css';

const SettingsDialog = lazy(() => import('./settings/SettingsDialog'));

export function Masthead(): ReactElement {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const complete = useProgress(({ progress }) => isComplete(progress));
  const sealId = useId();
  const closeSettings = (): void => setSettingsOpen(false);
  const route = useLocation().pathname.replace(/(?<=.)\/$/, '');
  // A second entry for the open page would cost a press of Back.
  const linkTo = (to: string): { to: string; replace: boolean } => ({ to, replace: to === route });
  // Landing's headline says the name already, and on the lake and at the tank the figures need the room.
  const compact = ['/', '/fishing', '/aquarium'].includes(route);

  return (
    <header className={styles.masthead} data-compact={compact}>
      <Link
        className={styles.wordmark}
        {...linkTo('/')}
        aria-label="Cast Into the Deep"
        aria-describedby={complete ? sealId : undefined}
      >
        {complete && (
          <b
            id={sealId}
            className={styles.seal}
            role="img"
            aria-label={`All ${SPECIES_TOTAL} species caught`}
          >
            {SPECIES_TOTAL}
          </b>
        )}
        <span>Cast Into the Deep</span>
      </Link>
      <nav aria-label="Pages">
        <NavLink className="label" {...linkTo('/fishing')}>
          Fishing
        </NavLink>
        <NavLink className="label" {...linkTo('/aquarium')}>
          Aquarium
        </NavLink>
        <NavLink className="label" {...linkTo('/rods')} aria-label="Rod Upgrades">
          <span>
            Rod<span className={styles.wide}> Upgrade</span>s
          </span>
        </NavLink>
      </nav>
      <button className={styles.settings} aria-label="Settings" onClick={() => setSettingsOpen(true)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 7h9m6 0h3M3 17h3m6 0h9" />
          <circle cx="15" cy="7" r="3" />
          <circle cx="9" cy="17" r="3" />
        </svg>
      </button>
      {settingsOpen && (
        <Boundary fallback={<DialogMissing title="Settings" onClose={closeSettings} />}>
          <Suspense>
            <SettingsDialog onClose={closeSettings} />
          </Suspense>
        </Boundary>
      )}
    </header>
  );
}
