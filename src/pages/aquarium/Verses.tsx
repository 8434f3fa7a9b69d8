import { useState, type ReactElement } from 'react';
import { ALTAR_TIERS, riddleOf } from '@/catalogue/altars';
import { isAwake, isComplete, sleepingAltars } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { Dialog } from '@/ui/Dialog';
import { RelicGlyph } from '@/ui/RelicGlyph';
import { Ending } from '@/ui/story/Ending';
import { Records } from '@/ui/story/Records';
import { Verse } from '@/ui/story/Verse';
import styles from './Verses.module.css';
import { tierText } from './words';

/** What the altars have given her, and the verses of those that she has woken. */
export function Verses({ onClose }: { onClose: () => void }): ReactElement {
  const progress = useProgress((state) => state.progress);
  const [ending, setEnding] = useState(false);
  const sleeping = sleepingAltars(progress).length;
  const hasKnife = sleeping < ALTAR_TIERS.length;

  // The verses stay open under the ending, so that they can hand the focus back to their button.
  return (
    <>
      <Dialog title="Five altars" className={styles.verses} onClose={onClose}>
        <ul className={styles.relics}>
          <li data-held={hasKnife}>
            <RelicGlyph relic="knife" />
            {hasKnife ? 'You hold the Ghost Knife.' : 'The first to wake gives the Ghost Knife.'}
          </li>
          <li data-held={sleeping === 0}>
            <RelicGlyph relic="bell" />
            {sleeping === 0 ? 'You hold the Bell of the Deep.' : 'The fifth gives the Bell of the Deep.'}
          </li>
        </ul>
        {isComplete(progress) && (
          <>
            <Records />
            <section>
              <button className="capsule" aria-haspopup="dialog" onClick={() => setEnding(true)}>
                See the ending
              </button>
            </section>
          </>
        )}
        {ALTAR_TIERS.map((tier) => (
          <section key={tier} data-awake={isAwake(progress, tier)}>
            <header>
              <h3>
                <RelicGlyph relic="altar" />
                {isAwake(progress, tier) ? riddleOf(tier).title : 'Asleep'}
              </h3>
              <p className="label">{tierText(tier)}</p>
            </header>
            {isAwake(progress, tier) && <Verse tier={tier} />}
          </section>
        ))}
      </Dialog>
      {ending && <Ending farewell="Back to the tank" onClose={onClose} />}
    </>
  );
}
