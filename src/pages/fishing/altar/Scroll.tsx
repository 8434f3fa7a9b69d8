import { useEffect, useRef, type ReactElement } from 'react';
import { riddleOf } from '@/catalogue/altars';
import { speciesOf } from '@/catalogue/species';
import type { Touch } from '@/game/altars/types';
import { useGame } from '@/play/useGame';
import { publishHud, useHud } from '@/play/view/hud';
import { isAwake, isCaught } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { Dialog } from '@/ui/Dialog';
import { LateSilhouette } from '@/ui/spiral/LateSilhouette';
import { useSilhouettes } from '@/ui/spiral/useSilhouettes';
import { Verse } from '@/ui/story/Verse';
import styles from './Scroll.module.css';

/** It looks like no order at all, and is never the verse's. */
const asCarved = (order: readonly string[]): string[] => order.toSorted().reverse();

function remarkOn(touched: Touch | null, count: number, ready: boolean): string {
  if (!touched)
    return ready
      ? 'Touch the carvings in the verse’s order.'
      : 'Catch the fish that it wants, then come back.';
  const { name } = speciesOf(touched.species);
  if (touched.outcome === 'asleep') return `This carving sleeps until you have caught the ${name}.`;
  if (touched.outcome === 'wrong') return `Not the ${name} yet. Begin again with the verse’s first fish.`;
  return `The ${name} ${touched.outcome === 'again' ? 'is already alight' : 'lights'}: ${touched.lit} of ${count}.`;
}

/** The altar's verse and its carvings. They stay alight until she climbs down, and only the waking is saved. */
export function Scroll({ onClose }: { onClose: () => void }): ReactElement {
  const { session } = useGame();
  const tier = useHud((hud) => hud.tier);
  const progress = useProgress((state) => state.progress);
  const touched = useHud((hud) => hud.touch);
  const verse = useRef<HTMLDivElement>(null);
  const ledge = useRef<HTMLUListElement>(null);
  const silhouettes = useSilhouettes(ledge);
  const order = riddleOf(tier).carvings;
  const awake = isAwake(progress, tier);
  const ready = order.every((species) => isCaught(progress, species));
  const lit = awake ? order.length : (touched?.lit ?? 0);
  useEffect(() => verse.current?.focus(), []);

  function touch(species: string): void {
    session.perform({ kind: 'touch', species });
    publishHud(session);
    if (!awake && useHud.getState().touch?.outcome === 'woken') onClose();
  }

  return (
    <Dialog title={riddleOf(tier).title} className={styles.altar} onClose={onClose}>
      <div className={styles.body}>
        <Verse ref={verse} tier={tier} lit={lit} />
        <ul ref={ledge} className={styles.ledge} aria-label="Carvings">
          {asCarved(order).map((species) => {
            const place = order.indexOf(species);
            const asleep = !awake && !isCaught(progress, species);
            return (
              <li key={species}>
                <button aria-pressed={place < lit} data-asleep={asleep} onClick={() => touch(species)}>
                  <LateSilhouette species={species} silhouettes={silhouettes} />
                  <span>
                    {asleep && 'Wants the '}
                    {speciesOf(species).name}
                  </span>
                  {place < lit && <b aria-hidden="true">{place + 1}</b>}
                </button>
              </li>
            );
          })}
        </ul>
        <p className={styles.remark} role="status" data-outcome={touched?.outcome}>
          {awake ? 'This altar is awake.' : remarkOn(touched, order.length, ready)}
        </p>
      </div>
    </Dialog>
  );
}
