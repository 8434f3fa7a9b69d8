import { useEffect, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useLogbook } from '@/play/stores/logbook';
import { useMidnightQuestion } from '@/play/stores/midnightQuestion';
import { useGame } from '@/play/useGame';
import { useHud } from '@/play/view/hud';
import { Ending } from '@/ui/story/Ending';
import { Scroll } from '../altar/Scroll';
import { EndMidnight } from './EndMidnight';
import { FishdexSheet } from './FishdexSheet';
import { PauseMenu } from './PauseMenu';
import { RestSummary } from './RestSummary';
import { RodPicker } from './RodPicker';
import { WaterPicker } from './WaterPicker';

const MENUS = { pause: PauseMenu, water: WaterPicker, rod: RodPicker, fishdex: FishdexSheet, scroll: Scroll };

export type Menu = keyof typeof MENUS;

interface Props {
  open: Menu | null;
  onChange: (menu: Menu | null) => void;
}

const closeEnding = (): void => useLogbook.setState({ endingDue: false });

/** One dialog at a time. The game waits behind each. */
export function Menus({ open, onChange }: Props): ReactElement | null {
  const { session } = useGame();
  const rested = useLogbook((logbook) => logbook.rested);
  const endingDue = useLogbook((logbook) => logbook.endingDue);
  const midnightEnd = useMidnightQuestion((question) => question.end);
  const isParting = useHud(
    ({ landed, midnight }) => landed !== null || midnight === 'landed' || midnight === 'leaving',
  );
  const isAtop = useHud((hud) => hud.climb === 'atop');

  useEffect(
    () => session.onEvent(({ kind }) => kind === 'summit' && onChange('scroll')),
    [session, onChange],
  );

  if (endingDue && !isParting)
    return (
      <Ending farewell="One more cast" onClose={closeEnding}>
        <Link className="capsule" to="/aquarium?tier=all" onClick={closeEnding}>
          See them swim
        </Link>
      </Ending>
    );
  if (midnightEnd) return <EndMidnight end={midnightEnd} />;
  if (rested) return <RestSummary outing={rested} onClose={() => useLogbook.setState({ rested: null })} />;
  if (open === 'scroll' && !isAtop) return null;
  const Open = open && MENUS[open];
  return Open && <Open onClose={() => onChange(null)} />;
}
