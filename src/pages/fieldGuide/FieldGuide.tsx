import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { isUnique } from '@/catalogue/species';
import type { Species } from '@/catalogue/types';
import { hasMarks } from '@/game/fish/marks';
import { deepestOpenTier, openerOf } from '@/game/rods/tackle';
import { isCaught, isMet } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { rodAddress } from '@/ui/addresses';
import { unitOf } from '@/ui/format';
import styles from './FieldGuide.module.css';
import { MarkList } from './Marks';
import { depthFigure, depthsOf, homesOf } from './place';
import { WaterSection } from './WaterSection';
import { APPETITES, HABITS, listOf, movesOf, oddsOf } from './words';

interface Props {
  species: Species;
  /** On the lake itself, she sets out with no change of page. */
  onSeek?: (species: Species) => void;
}

function placeFacts(species: Species): Record<string, string> {
  const [top, foot] = depthsOf(species).map(depthFigure);
  return {
    Lie: listOf(homesOf(species).map(({ lie }) => lie.name)),
    Depth: `${top}–${foot} ${unitOf('m')}, ${HABITS[species.habit]}`,
  };
}

/** To its lie or, while its water is closed, to the rod that opens it. */
function WayThere({ species, onSeek }: Props): ReactElement | null {
  const rods = useProgress(({ progress }) => progress.rods);
  const className = `capsule ${styles.way}`;
  if (species.tier > deepestOpenTier(rods)) {
    const { rod, level } = openerOf(rods, species.tier);
    return (
      <Link className={className} to={rodAddress(rod)}>
        Opens with {rod.name} level {level}
      </Link>
    );
  }
  if (isUnique(species)) return null;
  return onSeek ? (
    <button className={className} onClick={() => onSeek(species)}>
      Take me there
    </button>
  ) : (
    <Link className={className} to={`/fishing?seek=${species.id}`}>
      Take me there
    </Link>
  );
}

/** Where a species is found, how it is caught, and its marks. It never names the species, which may be uncaught. */
export function FieldGuide({ species, onSeek }: Props): ReactElement {
  const progress = useProgress((state) => state.progress);
  const [caught, met] = [isCaught(progress, species.id), isMet(progress, species.id)];
  const hasLie = !isUnique(species);
  const facts = {
    ...(hasLie && placeFacts(species)),
    ...(met && hasLie && { Appetite: APPETITES[species.appetite] }),
    ...(met && { Moves: movesOf(species) }),
  };
  const way = <WayThere species={species} onSeek={onSeek} />;

  return (
    <div className={styles.guide} role="group" aria-label="Field guide">
      {/* It is what she came to an uncaught fish's page for, so it must show on a phone without scrolling. */}
      {!caught && way}
      {hasLie && <WaterSection tier={species.tier} species={species} />}
      <dl>
        {Object.entries(facts).map(([name, words]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
      {caught && (hasMarks(species) ? <MarkList species={species} /> : <p>A legend has no marks.</p>)}
      {caught && way}
      {!caught && (
        <p>
          {oddsOf(species)}{' '}
          {!met && hasLie && 'Hook it, or see it turn away, to learn its appetite and its moves.'}
        </p>
      )}
    </div>
  );
}
