import type { ReactElement } from 'react';
import styles from './ControlsList.module.css';
import { useHand, type Hand } from './hand';

const CONTROLS: Record<Hand, [control: string, does: string][]> = {
  keys: [
    ['Space', 'Cast, strike, reel'],
    ['WASD', 'Steer, or click the water'],
    ['E', 'Skiff, dock, anchor'],
    ['R', 'Release a catch'],
    ['Esc', 'Pause'],
  ],
  touch: [
    ['Tap CAST', 'Cast; hold to aim farther'],
    ['Tap STRIKE', 'Set the hook at the bite'],
    ['Hold REEL', 'Reel; let go to ease off'],
    ['Joystick', 'Steer, or tap the water'],
  ],
};

export function ControlsList(): ReactElement {
  return (
    <dl className={styles.list}>
      {CONTROLS[useHand()].map(([control, does]) => (
        <div key={control}>
          <dt>{control}</dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
