import type { ReactElement } from 'react';
import { Chapter } from './Chapter';

export function LiesChapter(): ReactElement {
  return (
    <Chapter label="The surface" title="Read the water" side="left" stop="waterline">
      <p>
        Fish gather at lies: a reed edge, a fallen trunk, the brink of a drop-off. A rise or a flash of silver
        tells you who is home. Wade or scull within reach, and cast.
      </p>
    </Chapter>
  );
}
