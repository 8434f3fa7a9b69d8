import {
  lazy,
  Suspense,
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';
import { useSceneStatus } from '@/play/stores/stage';
import { useSettings } from '@/save/settings';
import { noteEntry } from '@/ui/back';
import { Boundary } from '@/ui/Boundary';
import { NotFound, PageFailed } from './DeadEnd';
import { withGame } from './game';

const GAME = 'Cast Into the Deep';

const PAGES = [
  { path: '/', title: GAME, Page: lazy(() => import('@/pages/landing/LandingPage')) },
  {
    path: '/fishing',
    title: `Fishing · ${GAME}`,
    Page: lazy(() => withGame(import('@/pages/fishing/FishingPage'))),
  },
  {
    path: '/aquarium',
    title: `Aquarium · ${GAME}`,
    Page: lazy(() => import('@/pages/aquarium/AquariumPage')),
  },
  { path: '/rods', title: `Rod Upgrades · ${GAME}`, Page: lazy(() => import('@/pages/rods/RodsPage')) },
];

let hasArrivedBefore = false;

/** After a link, reading and tabbing go on from the new page's heading, unless the page has placed the focus itself. */
function focusHeading(): void {
  const heading = document.querySelector('h1');
  if (hasArrivedBefore && heading && !document.activeElement?.closest('main, dialog')) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }
  hasArrivedBefore = true;
}

/** Mounts only once its page has loaded, so `data-scene` never says "ready" of a page that is still on its way. */
function Arrived({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const status = useSceneStatus();
  useEffect(() => {
    const { dataset } = document.documentElement;
    dataset.scene = status;
    return () => void (dataset.scene = 'loading');
  }, [status]);
  useLayoutEffect(() => {
    document.title = title;
    scrollTo(0, 0);
    focusHeading();
  }, [title]);
  return children;
}

const arrived = (title: string, page: ReactNode): ReactElement => (
  <Arrived key={title} title={title}>
    {page}
  </Arrived>
);

export function Pages(): ReactElement {
  const { pathname, key } = useLocation();
  useLayoutEffect(noteEntry, [key]);
  // Any page may show a size or a depth, so a change of units renders it again.
  useSettings((settings) => settings.units);
  // Once a fallback has shown, React holds the page back for 300 ms. A deferred render waits without showing one.
  const isShellUp = useDeferredValue(true, false);
  return (
    <Boundary resetKey={pathname} fallback={arrived(`Trouble · ${GAME}`, <PageFailed />)}>
      <Suspense>
        {isShellUp && (
          <Routes>
            {PAGES.map(({ path, title, Page }) => (
              <Route key={path} path={path} element={arrived(title, <Page />)} />
            ))}
            <Route path="*" element={arrived(`Uncharted water · ${GAME}`, <NotFound />)} />
          </Routes>
        )}
      </Suspense>
    </Boundary>
  );
}
