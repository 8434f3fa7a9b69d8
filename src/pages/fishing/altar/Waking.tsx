import type { ReactElement } from 'react';
import { useHud } from '@/play/view/hud';
import { useProgress } from '@/save/progress';
import { RelicGlyph } from '@/ui/RelicGlyph';
import { usePrompts } from '../controls/prompts';
import { giftOf } from './gifts';
import styles from './Waking.module.css';

/** Names the altar's gift for as long as she stays on top, and leaves the water in view. */
export function Waking(): ReactElement | null {
  const woken = useHud((hud) => hud.touch?.outcome === 'woken');
  const progress = useProgress((state) => state.progress);
  const prompts = usePrompts();
  if (!woken) return null;
  const { relic, news, name, use } = giftOf(progress, prompts);
  return (
    <section className={styles.waking} aria-label="The altar wakes" data-notice>
      <p>{news}</p>
      <h2>
        <RelicGlyph relic={relic} /> {name}
      </h2>
      <p>{use}</p>
    </section>
  );
}
