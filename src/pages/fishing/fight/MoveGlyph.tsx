import type { ReactElement } from 'react';
import type { ShownMove } from '@/play/fightLessons';

/** Each is the path that the fish or the line takes. Those that have a side are drawn heading right. */
const GLYPHS: Record<ShownMove | 'rest' | 'ease' | 'lean', string> = {
  rest: 'M20 12a8 8 0 1 1 -3 -6.2M18 2v5h-5',
  ease: 'M2 7q10 20 20 0',
  run: 'M2 12h19m-7 -7l7 7l-7 7M3 6h5M3 18h5',
  jump: 'M2 21C4 -1 17 -1 20 19m-5 -4l5 5l3 -6',
  shake: 'M2 12l3 -6l4.5 12l5 -12l4.5 12l3 -6',
  dive: 'M2 4q4.5 -3 9 0t9 0M6 9l13 12m-9 0h9v-9',
  charge: 'M5 12l7 -8l7 8M5 21l7 -8l7 8',
  lean: 'M4 5l7 7l-7 7M13 5l7 7l-7 7',
};

export function MoveGlyph({ move }: { move: keyof typeof GLYPHS }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[move]} />
    </svg>
  );
}
