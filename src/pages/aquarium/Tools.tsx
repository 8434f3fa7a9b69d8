import { useState, type ReactElement } from 'react';
import { useGallery } from '@/play/stores/gallery';
import { useBack } from '@/ui/back';
import { IconButton } from '@/ui/IconButton';
import { AltarMarks } from '@/ui/story/AltarMarks';
import { TankPicture } from './TankPicture';
import styles from './Tools.module.css';
import type { Tour } from './useTour';
import { Verses } from './Verses';

/** What stands by the tank while no species is open: only the floor's controls, a sheet as well, or nothing at all. */
export type Side = 'floor' | 'spiral' | 'list' | 'none';

interface Props {
  tour: Tour;
  /** All else is hidden. */
  isAlone: boolean;
  onSide: (side: Side) => void;
}

function WayBack({ onBack }: { onBack: () => void }): null {
  useBack(onBack, onBack);
  return null;
}

export function Tools({ tour: { residents, species, chosen }, isAlone, onSide }: Props): ReactElement {
  const controls = useGallery((state) => state.controls);
  const [reading, setReading] = useState(false);
  return (
    <div className={styles.tools} data-alone={isAlone}>
      {!isAlone && (
        <>
          <button className="capsule" onClick={() => onSide('list')}>
            Fish list
          </button>
          <button className="capsule" aria-haspopup="dialog" onClick={() => setReading(true)}>
            Altars <AltarMarks />
          </button>
        </>
      )}
      {controls && !chosen && residents.length > 0 && (
        <button className="capsule" data-repeats onClick={() => controls.feed()}>
          Feed
        </button>
      )}
      {!isAlone && !chosen && <TankPicture subject="aquarium" />}
      {/* One button for both ways, so that it keeps the focus. */}
      {!species && (
        <IconButton
          icon={isAlone ? 'narrow' : 'widen'}
          label={isAlone ? 'Show the controls' : 'Just watch'}
          onClick={() => onSide(isAlone ? 'floor' : 'none')}
        />
      )}
      {isAlone && <WayBack onBack={() => onSide('floor')} />}
      {reading && <Verses onClose={() => setReading(false)} />}
    </div>
  );
}
