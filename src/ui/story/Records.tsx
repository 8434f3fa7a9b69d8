import type { ReactElement } from 'react';
import { findSpecies, LEVIATHAN_ID, SPECIES } from '@/catalogue/species';
import { useProgress } from '@/save/progress';
import type { Progress, SpeciesRecord } from '@/save/schema';
import { formatCount, formatDate, formatLength, formatWeight } from '../format';
import styles from './Records.module.css';

type Row = [title: string, figure: string, note?: string];

/** A save may lack any size or date, and then that row is left out. */
function rowsOf({ species, tank }: Progress): Row[] {
  const held = SPECIES.flatMap(({ id, name }) => (id in species ? { ...species[id], id, name } : []));
  const total = (key: 'caught' | 'cursed'): number => held.reduce((sum, each) => sum + (each[key] ?? 0), 0);
  const first = tank.find((fish) => findSpecies(fish.species));
  const leviathan: SpeciesRecord | undefined = species[LEVIATHAN_ID];

  /** The legends are left out, or the Leviathan would hold every record. */
  function best(
    title: string,
    key: 'caught' | 'bestLengthCm' | 'bestWeightKg',
    format: (value: number) => string[],
  ): Row | undefined {
    const [top] = held
      .filter(({ id }) => !findSpecies(id)?.legend)
      .sort((a, b) => (b[key] ?? 0) - (a[key] ?? 0));
    return top?.[key] ? [title, format(top[key]).join(' '), top.name] : undefined;
  }

  const rows: (Row | undefined)[] = [
    first && ['Oldest in the tank', formatDate(first.caughtAt), findSpecies(first.species)?.name],
    ['Fish landed', formatCount(total('caught')), `${formatCount(total('cursed'))} of them cursed`],
    best('Longest real fish', 'bestLengthCm', formatLength),
    best('Heaviest real fish', 'bestWeightKg', formatWeight),
    best('Met most often', 'caught', (count) => [`×${formatCount(count)}`]),
    leviathan?.bestLengthCm
      ? [
          'The Leviathan',
          formatLength(leviathan.bestLengthCm).join(' '),
          leviathan.bestWeightKg ? formatWeight(leviathan.bestWeightKg).join(' ') : undefined,
        ]
      : undefined,
  ];
  return rows.filter((row) => row !== undefined);
}

export function Records(): ReactElement {
  const progress = useProgress((state) => state.progress);
  return (
    <dl className={styles.records}>
      {rowsOf(progress).map(([title, figure, note]) => (
        <div key={title}>
          <dt className="label">{title}</dt>
          <dd>
            <b>{figure}</b> {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}
