import { useId, type ReactElement } from 'react';
import { FIELD_NOTES } from '@/catalogue/notes';
import type { Species } from '@/catalogue/types';
import { isCaught } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { formatDate } from '@/ui/format';
import { Boundary } from '@/ui/Boundary';
import { IconButton } from '@/ui/IconButton';
import { FieldGuide } from '../../fieldGuide/FieldGuide';
import { MarkPips } from '../../fieldGuide/Marks';
import { Outline } from '../Likeness';
import { useSheet } from '../useSheet';
import type { Tour } from '../useTour';
import { isRay, lengthText, tierText, weightText } from '../words';
import { Facts } from './Facts';
import { Kin } from './Kin';
import styles from './SpeciesPanel.module.css';
import { TrueScale } from './TrueScale';

interface Props {
  tour: Tour;
  species: Species;
  className: string;
}

function Uncaught({ species }: { species: Species }): ReactElement {
  const [shortest, longest] = [species.minLengthCm, species.maxLengthCm].map(lengthText);
  return (
    <>
      <FieldGuide species={species} />
      <div className={styles.shadow}>
        <Outline species={species.id} />
      </div>
      <Facts facts={{ From: shortest, To: longest }} />
    </>
  );
}

function Known({ tour, species }: Omit<Props, 'className'>): ReactElement {
  const record = useProgress(({ progress }) => progress.species[species.id]);
  const fish = tour.chosen?.fish;
  const lengthCm = fish?.lengthCm ?? record?.bestLengthCm;
  const kin = tour.residents.filter((each) => each.species === species);
  // An older save records no weight, so the tank's own fish stand in.
  const heaviest = Math.max(
    record?.bestWeightKg ?? 0,
    ...kin.map((each) => (each.fish.cursed ? 0 : each.fish.weightKg)),
  );
  return (
    <>
      {fish && (
        <Facts
          large
          facts={{
            [isRay(species) ? 'Width' : 'Length']: lengthText(fish.lengthCm),
            Weight: weightText(fish.weightKg),
            Caught: formatDate(fish.caughtAt),
          }}
        />
      )}
      {tour.chosen && (
        <Kin key={species.id} kin={kin} chosen={tour.chosen} onChoose={(key) => tour.inspect(species, key)} />
      )}
      <p className={styles.notes}>{FIELD_NOTES[species.id]}</p>
      <FieldGuide species={species} />
      {lengthCm !== undefined && (
        <Boundary resetKey={species.id} fallback={null}>
          <TrueScale species={species} lengthCm={lengthCm} />
        </Boundary>
      )}
      <Facts
        facts={{
          [isRay(species) ? 'Best width' : 'Best length']: record?.bestLengthCm
            ? lengthText(record.bestLengthCm)
            : 'None',
          'Best weight': heaviest > 0 ? weightText(heaviest) : 'None',
          Landed: String(record?.caught ?? kin.length),
        }}
      />
      {kin.some((each) => each.fish.cursed) && <p className={styles.notes}>Cursed fish set no record.</p>}
    </>
  );
}

export function SpeciesPanel({ tour, species, className }: Props): ReactElement {
  const isKnown = useProgress(({ progress }) => isCaught(progress, species.id)) || tour.chosen !== null;
  const close = (): void => tour.inspect(null);
  const heading = useSheet<HTMLHeadingElement>(close);
  const headingId = useId();
  const standing = [species.rarity, species.legend && 'legend'].filter(Boolean).join(' · ');
  return (
    <section className={`${styles.panel} ${className}`} aria-labelledby={headingId}>
      <header>
        <div aria-live="polite">
          <p className={styles.tier}>{tierText(species.tier)}</p>
          <h2 id={headingId} ref={heading} tabIndex={-1}>
            {isKnown ? species.name : 'Uncaught'}
          </h2>
          <p className={styles.names}>
            {isKnown && <i>{species.scientificName}</i>} <span>{standing}</span>{' '}
            {tour.chosen?.fish.cursed && <span className={styles.cursed}>cursed</span>}{' '}
            <MarkPips species={species} className={styles.marks} />
          </p>
        </div>
        <IconButton icon="close" label="Back to the tank" onClick={close} />
      </header>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so keys must be able to reach it. */}
      <div className={styles.body} role="group" aria-label="About it" tabIndex={0} data-scrolls>
        {isKnown ? <Known tour={tour} species={species} /> : <Uncaught species={species} />}
      </div>
    </section>
  );
}
