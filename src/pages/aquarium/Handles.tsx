import type { ReactElement } from 'react';
import { type Resident, useGallery } from '@/play/stores/gallery';
import { IconButton } from '@/ui/IconButton';
import styles from './Pane.module.css';
import { TankPicture } from './TankPicture';

const TURN = Math.PI / 6;
const ZOOM = 1.3;

/** For the fish that is being inspected. A drawn one cannot be turned. */
export function Handles({ chosen }: { chosen: Resident }): ReactElement {
  const controls = useGallery((state) => state.controls);
  return (
    <div className={styles.handles} role="group" aria-label="View">
      {controls && (
        <>
          <IconButton icon="left" label="Turn left" onClick={() => controls.turn(TURN)} />
          <IconButton icon="right" label="Turn right" onClick={() => controls.turn(-TURN)} />
          <IconButton icon="farther" label="Zoom out" onClick={() => controls.zoom(1 / ZOOM)} />
          <IconButton icon="nearer" label="Zoom in" onClick={() => controls.zoom(ZOOM)} />
        </>
      )}
      <TankPicture subject={chosen.species.id} />
    </div>
  );
}
