import { useEffect, useRef, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { isLinePhase } from '@/play/input/lineOut';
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
  // The page's own links have faded, and a finger cannot call them back.
  const hasLinks = useHud(({ phase }) => isLinePhase(phase));

  return (
    <Dialog title="Paused" className={styles.narrow} onClose={onClose}>
      <div className={styles.body}>
        {fighting && <SceneNotice />}
        <ControlsList />
        <p>
          The lure sinks by itself. A picky fish wants it sinking, still, twitched or chased. Never press at a
          nip.
        </p>
        <p>
          Reel while a fish rests: it tires fastest in the gold band. Release when it runs, jumps or shakes
          its head. Hold when it dives or charges. If it makes for cover, lean the other way: the stripes on
          the meter show the tension that will cost.
        </p>
        <div className={styles.choices}>
          <button ref={resume} className="capsule solid" onClick={onClose}>
            Resume
          </button>
          <MuteButton />
          {hasLinks && (
            <>
              <Link className="capsule" to="/aquarium">
                Aquarium
              </Link>
              <Link className="capsule" to="/rods">
                Rod Upgrades
              </Link>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
