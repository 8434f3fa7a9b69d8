import { ROOT } from './address';
import { isSafeToReload } from './reloadSafety';
import { reload, TAKE_OVER, useUpdateWaiting } from './update';

const POLL_MS = 1000;
/** Shared by every tab that is not safe to reload, since a new build takes the old one's files from them all. */
const OLD_BUILD_IN_USE = 'cast-into-the-deep/old-build';

function holdOldBuild(): AbortController {
  const hold = new AbortController();
  const released = new Promise((resolve) => hold.signal.addEventListener('abort', resolve));
  void navigator.locks.request(OLD_BUILD_IN_USE, { mode: 'shared' }, () => released);
  return hold;
}

/** Has a new build take over, and reloads into it. Each step waits until it is safe, since play may go on between the two. */
function applyUpdates(registration: ServiceWorkerRegistration): void {
  let running = navigator.serviceWorker.controller;
  let hold: AbortController | null = null;
  const polling = setInterval(check, POLL_MS);
  // A hidden tab's timers are too slow to take the hold in time.
  registration.addEventListener('updatefound', check);

  async function check(): Promise<void> {
    const { controller } = navigator.serviceWorker;
    running ??= controller;
    const outdated = controller !== running;
    if ((outdated || registration.installing || registration.waiting) && !(await isSafeToReload())) {
      hold ??= holdOldBuild();
      useUpdateWaiting.setState(outdated || registration.waiting !== null);
      return;
    }
    hold?.abort();
    hold = null;
    const { waiting } = registration;
    if (outdated) {
      clearInterval(polling);
      reload();
    } else if (waiting) {
      await navigator.locks.request(OLD_BUILD_IN_USE, { ifAvailable: true }, (free) =>
        free ? waiting.postMessage(TAKE_OVER) : useUpdateWaiting.setState(true),
      );
    }
  }
}

async function start(): Promise<void> {
  await navigator.serviceWorker.register(`${ROOT}sw.js`);
  const registration = await navigator.serviceWorker.ready;
  applyUpdates(registration);
  // An installed game can stay open for weeks, and the browser looks for a new build only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** Fetches the rest of the game for playing offline, once the first page and its scene no longer need the line. */
export function keepOffline(): void {
  const root = document.documentElement;
  const watcher = new MutationObserver(() => {
    if (root.dataset.scene === 'loading') return;
    watcher.disconnect();
    // Plain HTTP and blocked storage allow no service worker. The game then needs its host, and is otherwise the same.
    start().catch(() => undefined);
  });
  watcher.observe(root, { attributeFilter: ['data-scene'] });
}
