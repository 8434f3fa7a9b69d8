import type { ReactElement } from 'react';
import { Chapter } from './Chapter';

export function LureChapter(): ReactElement {
  return (
    <Chapter label="The lure" title="Go under" side="right" stop="shallows">
      <p>
        Your lure is a lantern, and you sink with it. Steer it past the fish that you have, down to the one
        that you lack.
      </p>
      <p>
        Then tempt it. Some take the lure as it falls, and some as it lies still. Others want it twitched, or
        running away. Wait out the nips, and strike at the bite.
      </p>
    </Chapter>
  );
}
