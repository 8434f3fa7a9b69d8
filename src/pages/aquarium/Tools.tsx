import { useState, type ReactElement } from 'react';
import { useGallery } from '@/play/stores/gallery';
import { AltarMarks } from '@/ui/story/AltarMarks';
import { IconButton } from '@/ui/IconButton';
import { savePicture } from './savePicture';
import styles from './Tools.module.css';
import type { Tour } from './useTour';
import { Verses } from './Verses';

/** What stands beside the tank while no species is open. */
export type Side = 'spiral' | 'list' | 'none';

interface Props {
  tour: Tour;
  side: Side;
  onSide: (side: Side) => void;
  className: string;
}

export function Tools({ tour: { gallery, visit }, side, onSide, className }: Props): ReactElement {
  const controls = useGallery((state) => state.controls);
  const [reading, setReading] = useState(false);
  const showsAll = gallery === 'all';
  return (
    <div className={`${styles.tools} ${className}`}>
      <button
        className={`capsule ${showsAll ? 'solid' : ''}`}
        aria-pressed={showsAll}
        onClick={() => visit('all')}
      >
        All waters
      </button>
      <button className="capsule" onClick={() => onSide('list')}>
        Fish list
      </button>
      <button className="capsule" aria-haspopup="dialog" onClick={() => setReading(true)}>
        Altars <AltarMarks />
      </button>
      {reading && <Verses onClose={() => setReading(false)} />}
      <div className={styles.glyphs}>
        {controls && (
          <IconButton
            icon="picture"
            label="Save a picture"
            onClick={() => void savePicture(controls, 'aquarium')}
          />
        )}
        <span className={styles.fold} data-folded={side === 'none'}>
          <IconButton
            icon={side === 'none' ? 'spiral' : 'widen'}
            label={side === 'none' ? 'Show the tiers' : 'Hide the tiers'}
            onClick={() => onSide(side === 'none' ? 'spiral' : 'none')}
          />
        </span>
      </div>
    </div>
  );
}
