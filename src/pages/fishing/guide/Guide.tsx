import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useHud } from '@/play/hud';
import { useProgress } from '@/save/progress';
import { useHand } from '../controls/hand';
import { guidanceFor } from './guidance';
import styles from './Guide.module.css';

interface Props {
  className: string;
  onChooseWater: () => void;
}

export function Guide({ className, onChooseWater }: Props): ReactElement {
  const progress = useProgress((state) => state.progress);
  const { words, offer } = guidanceFor(useHud(), progress, useHand());
  return (
    <p className={`${styles.guide} ${className}`} role="note" aria-label="Guidance">
      <span>{words}</span>
      {offer === 'rods' && <Link to="/rods">Upgrade</Link>}
      {offer === 'water' && <button onClick={onChooseWater}>Go deeper</button>}
    </p>
  );
}
