import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { CATCH_GUARD_SECONDS, isReturning } from '@/game/fight/landing';
import type { Catch } from '@/game/fight/types';
import { SANITY_CHANGE } from '@/game/night/outing';
import { useLogbook } from '@/play/stores/logbook';
import { useGame } from '@/play/useGame';
import { Key } from '../controls/Key';
import { usePrompts } from '../controls/prompts';
import type { Menu } from '../menus/Menus';
import styles from './Choices.module.css';
import { Footnote } from './Footnote';
import { SaveButton } from './picture/SaveButton';

interface Props {
  fish: Catch;
  /** The catch as it is drawn without 3D, or null when the scene has it. */
  drawing: SVGSVGElement | null;
  onOpen: (menu: Menu) => void;
}

export function Choices({ fish, drawing, onOpen }: Props): ReactElement {
  const { controls } = useGame();
  const prompts = usePrompts();
  const endingDue = useLogbook((logbook) => logbook.endingDue);
  const returning = isReturning(fish);
  const isUsual = !returning && !endingDue;
  const keep = useRef<HTMLButtonElement>(null);
  const [settled, setSettled] = useState(false);

  useEffect(() => {
    const reeledWith = document.activeElement as HTMLElement | null;
    const timer = setTimeout(() => {
      setSettled(true);
      keep.current?.focus();
    }, CATCH_GUARD_SECONDS * 1000);
    return () => {
      clearTimeout(timer);
      reeledWith?.focus();
    };
  }, []);

  return (
    <>
      <div className={styles.choices} data-settled={settled}>
        <button
          ref={keep}
          className="lens"
          onClick={() => controls.sendCommand({ kind: 'keep' })}
          // An Enter that is still held from reeling does not choose for her.
          onKeyDown={(event) => event.repeat && event.preventDefault()}
        >
          {returning ? 'Let it go' : 'Keep'}
        </button>
        {!fish.first && !returning && (
          <button
            className="capsule"
            aria-keyshortcuts={prompts.release}
            title={`It pays the same, and restores ${SANITY_CHANGE.release} sanity`}
            onClick={() => controls.sendCommand({ kind: 'release' })}
          >
            Release <Key>{prompts.release}</Key>
          </button>
        )}
        {isUsual && (
          <Link className="capsule" to={`/aquarium?species=${fish.species.id}`}>
            See in tank
          </Link>
        )}
        <SaveButton fish={fish} drawing={drawing} />
      </div>
      {isUsual && <Footnote className={styles.footnote} onOpen={onOpen} />}
    </>
  );
}
