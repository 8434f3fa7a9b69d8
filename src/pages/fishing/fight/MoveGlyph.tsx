import type { ReactElement } from 'react';
import type { Move } from '@/catalogue/types';

/** Each is the path that the fish takes. */
const GLYPHS: Record<Move | 'rest' | 'shake', string> = {
  rest: 'M2 13q5 -7 10 -1t10 -1',
  run: 'M2 12h19m-7 -7l7 7l-7 7M3 6h5M3 18h5',
  jump: 'M2 21C4 -1 17 -1 20 19m-5 -4l5 5l3 -6',
  shake: 'M2 12l3 -6l4.5 12l5 -12l4.5 12l3 -6',
  dive: 'M3 4q4.5 -3 9 0t9 0M12 8v14m-6 -6l6 6l6 -6',
  charge: 'M11 5l-8 7l8 7M21 5l-8 7l8 7',
};

export function MoveGlyph({ move }: { move: keyof typeof GLYPHS }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[move]} />
    </svg>
  );
}
