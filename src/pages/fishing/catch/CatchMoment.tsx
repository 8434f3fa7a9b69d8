import { useState, type CSSProperties, type ReactElement } from 'react';
import { isReturning } from '@/game/fight/landing';
import type { Catch } from '@/game/fight/types';
import { CLEAR_OF_HOLD } from '@/play/view/hold';
import { useHud } from '@/play/view/hud';
import { useLogbook } from '@/play/stores/logbook';
import { caughtOverall } from '@/save/collection';
import { useProgress } from '@/save/progress';
import { formatCount, formatLength, formatWeight } from '@/ui/format';
import { MarkGlyph } from '../../fieldGuide/MarkGlyph';
import { newMarksWords } from '../../fieldGuide/markWords';
import { kindOf } from '../guide/words';
import { Figures } from '../hud/Figures';
import type { Menu } from '../menus/Menus';
import styles from './CatchMoment.module.css';
import { Choices } from './Choices';
import { CatchDrawing } from './drawn/CatchDrawing';
import { fillsTheWidth } from './fillsTheWidth';
import { honoursOf } from './honours';
import { TypedName } from './TypedName';

const ROOM = {
  '--beside': `${100 * CLEAR_OF_HOLD.leftWhenWide}vw`,
  '--below': `${100 * CLEAR_OF_HOLD.bottomWhenTall}dvh`,
} as CSSProperties;

interface Props {
  fish: Catch;
  /** There is no 3D scene, so the page draws the angler and her catch. */
  drawn: boolean;
  onOpen: (menu: Menu) => void;
}

/** The picture belongs to the angler and her catch. The words stand beside them, or below them on a tall screen. */
export function CatchMoment({ fish, drawn, onOpen }: Props): ReactElement {
  const { species, cursed, lengthCm, weightKg, points } = fish;
  const entry = useLogbook((logbook) => logbook.entry);
  const collected = useProgress(({ progress }) => caughtOverall(progress));
  const hud = useHud();
  // The verdict has already said that it is cursed.
  const kind = cursed && !species.legend ? null : kindOf({ species, cursed: false });
  const [drawing, setDrawing] = useState<SVGSVGElement | null>(null);

  return (
    <section
      className={styles.moment}
      style={ROOM}
      aria-label="Catch"
      data-cursed={cursed}
      data-words={fillsTheWidth(fish) ? 'below' : 'beside'}
    >
      {drawn && (
        <div className={styles.drawing}>
          <CatchDrawing ref={setDrawing} fish={fish} tier={hud.tier} isAboard={hud.stance === 'aboard'} />
        </div>
      )}
      <div className={styles.record}>
        <p className={styles.verdict}>
          <strong>{cursed ? 'CURSED' : isReturning(fish) ? 'AGAIN' : 'CAUGHT'}</strong>{' '}
          {kind && <span className="label">{kind}</span>}
        </p>
        <TypedName name={species.name} />
        <ul className={styles.honours}>
          {honoursOf(fish, entry, collected, hud).map((honour) => (
            <li key={honour}>{honour}</li>
          ))}
          {entry && entry.marks.length > 0 && (
            <li className={styles.marks}>
              {entry.marks.map((mark) => (
                <MarkGlyph key={mark} mark={mark} />
              ))}
              {newMarksWords(entry.marks)}
            </li>
          )}
        </ul>
        <Figures
          figures={[
            { name: 'Length', measure: formatLength(lengthCm) },
            { name: 'Weight', measure: formatWeight(weightKg) },
            { name: 'Tier', measure: [species.tier] },
            { name: 'Points', measure: [points > 0 ? `+${formatCount(points)}` : 0], tone: 'gold' },
          ]}
        />
        <Choices fish={fish} drawing={drawing} onOpen={onOpen} />
      </div>
    </section>
  );
}
