import { useSyncExternalStore, type ReactElement } from 'react';

/** Written this way, the build makes them follow the game into any folder. */
const STILLS = {
  tall: new URL('/hero-tall.avif', import.meta.url).href,
  wide: new URL('/hero-wide.avif', import.meta.url).href,
};

/** The same test as in the style sheets. */
const TALL_SCREEN = '(max-aspect-ratio: 6/5)';

function onResize(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** It is no `<picture>`, since Chromium keeps a `<source media>` alive once it is removed, and all of Landing with it. */
export function HeroStill(): ReactElement {
  const isTall = useSyncExternalStore(onResize, () => matchMedia(TALL_SCREEN).matches);
  return (
    <img
      src={isTall ? STILLS.tall : STILLS.wide}
      alt="An armoured woman stands thigh-deep in a moonlit lake, her rod bent toward a great wave."
      fetchPriority="high"
    />
  );
}
