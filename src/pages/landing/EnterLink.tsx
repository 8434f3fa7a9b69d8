import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { tierOf } from '@/catalogue/tiers';
import { useProgress } from '@/save/progress';
import { currentTier, type Progress } from '@/save/schema';
import styles from './EnterLink.module.css';

const hasPlayed = (progress: Progress): boolean =>
  progress.points > 0 || Object.keys(progress.species).length > 0 || currentTier(progress) > 1;

/** The lens button. It invites a new player in, and takes a returning one back to the water they left. */
export function EnterLink({
  invitation,
  className = '',
}: {
  invitation: string;
  className?: string;
}): ReactElement {
  const water = useProgress(({ progress }) =>
    hasPlayed(progress) ? tierOf(currentTier(progress)).name : null,
  );
  return (
    <Link to="/fishing" className={`lens ${styles.link} ${className}`}>
      {water === null ? (
        invitation
      ) : (
        <>
          Continue <span className={styles.water}>in {water}</span>
        </>
      )}
    </Link>
  );
}
