import { useEffect, useRef, type ReactElement } from 'react';
import { useHud } from '@/play/view/hud';
import { Dialog } from '@/ui/Dialog';
import { SceneNotice } from '@/ui/SceneNotice';
import { ControlsList } from '../controls/ControlsList';
import styles from './menus.module.css';
import { MuteButton } from './MuteButton';

export function PauseMenu({ onClose }: { onClose: () => void }): ReactElement {
  const resume = useRef<HTMLButtonElement>(null);
  useEffect(() => resume.current?.focus(), []);
  // The page keeps this notice out of the way of a fight.
  const fighting = useHud(({ phase }) => phase === 'bite' || phase === 'fighting');

  return (
    <Dialog title="Paused" className={styles.narrow} onClose={onClose}>
      <div className={styles.body}>
        {fighting && <SceneNotice />}
        <ControlsList />
        <p>
          The lure sinks by itself. A picky fish wants it sinking, still, twitched or chased. Never press at a
          nip.
        </p>
        <p>Release when a fish runs, jumps or shakes its head. Hold when it dives or charges.</p>
        <div className={styles.choices}>
          <button ref={resume} className="capsule solid" onClick={onClose}>
            Resume
          </button>
          <MuteButton />
        </div>
      </div>
    </Dialog>
  );
}
