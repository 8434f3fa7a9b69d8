import type { ReactElement } from 'react';
import { useHud } from '@/play/view/hud';
import { MoveGlyph } from '../fight/MoveGlyph';
import { sideName } from '../guide/words';
import styles from './Steer.module.css';

/** The way to lean against the Leviathan, on that side of the picture. The Announcer says it aloud. */
export function Steer(): ReactElement | null {
  const side = useHud(({ wanted, pointsTheWay }) => (pointsTheWay ? wanted : 0));
  const isLeaning = useHud(({ lean }) => lean === side);
  if (side === 0) return null;
  return (
    <p className={styles.steer} data-way={side} data-leaning={isLeaning} aria-hidden="true">
      <MoveGlyph move="lean" /> Lean {sideName(side)}
    </p>
  );
}
