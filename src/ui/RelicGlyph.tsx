import type { ReactElement } from 'react';

const OUTLINES = {
  bell: 'M16 4v3M5 23c4-3 4-7 4.5-10a6.6 6.6 0 0 1 13 0c.5 3 .5 7 4.5 10q-11 3-22 0ZM13.5 27q2.5 2 5 0',
  knife: 'M11 19C14 11 20 6 28 4c-1 8-6 14-14 18ZM8.5 17l7.5 7.5M11.5 21.5L5 28M15 17.5l7-7.5',
  altar:
    'M4 28q12-3 24 0M9 26.5l2-10.5h10l2 10.5M8 16h16M16 3c3 4 3.5 6 2.5 7.5a3 3 0 0 1-5 0C12.5 9 13 7 16 3Z',
};

export type Relic = keyof typeof OUTLINES;

/** Decoration in the current colour: name the thing in the text beside it. */
export function RelicGlyph({ relic }: { relic: Relic }): ReactElement {
  return (
    <svg
      viewBox="0 0 32 32"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.3"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={OUTLINES[relic]} />
    </svg>
  );
}
