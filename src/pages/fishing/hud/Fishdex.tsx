import type { ReactElement } from 'react';
import { hasAltar } from '@/catalogue/altars';
import { speciesInTier } from '@/catalogue/species';
import { SPECIES_PER_TIER, SPECIES_TOTAL } from '@/catalogue/tiers';
import { useHud } from '@/play/view/hud';
import { caughtOverall, isCaught } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { ProgressRings } from '@/ui/spiral/ProgressRings';
import { AltarMarks } from '@/ui/story/AltarMarks';
import { MarkPips } from '../../fieldGuide/Marks';
import styles from './Fishdex.module.css';
import { Tally } from './Tally';

/** The whole collection as a button that opens the sheet and, where there is room, this water's catches. */
export function Fishdex({ onOpen }: { onOpen: () => void }): ReactElement {
  const tier = useHud((hud) => hud.tier);
  const progress = useProgress((state) => state.progress);
  const caught = speciesInTier(tier).filter(({ id }) => isCaught(progress, id));

  return (
    <section className={styles.fishdex} aria-label="Fishdex" data-yields="midnight" data-fades>
      <button
        aria-label={`Fishdex: ${caughtOverall(progress)} of ${SPECIES_TOTAL} species`}
        aria-haspopup="dialog"
        onClick={onOpen}
      >
        <ProgressRings className={styles.rings} />
        <span className={styles.caption}>Fishdex</span>
      </button>
      {(hasAltar(tier) || progress.altars) && <AltarMarks />}
      <div className={styles.catches}>
        <p className="label">
          Fishdex <b className="gold">{caught.length}</b>/{SPECIES_PER_TIER}
        </p>
        {caught.length === 0 && <p>Nothing caught {caughtOverall(progress) > 0 && 'here '}yet.</p>}
        <ul>
          {caught.map((species) => (
            <li key={species.id}>
              {species.name} <Tally record={progress.species[species.id]} /> <MarkPips species={species} />
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
