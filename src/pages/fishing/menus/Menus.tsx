import type { ReactElement } from 'react';
import { useLogbook } from '@/play/logbook';
import { FishdexSheet } from './FishdexSheet';
import { PauseMenu } from './PauseMenu';
import { RestSummary } from './RestSummary';
import { RodPicker } from './RodPicker';
import { WaterPicker } from './WaterPicker';

const MENUS = { pause: PauseMenu, water: WaterPicker, rod: RodPicker, fishdex: FishdexSheet };

export type Menu = keyof typeof MENUS;

interface Props {
  open: Menu | null;
  onChange: (menu: null) => void;
}

/** One dialog at a time. The game waits behind each. */
export function Menus({ open, onChange }: Props): ReactElement | null {
  const rested = useLogbook((logbook) => logbook.rested);
  if (rested) return <RestSummary outing={rested} onClose={() => useLogbook.setState({ rested: null })} />;
  const Open = open && MENUS[open];
  return Open && <Open onClose={() => onChange(null)} />;
}
