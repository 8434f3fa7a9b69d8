import { ROOT } from './address';
import { isCalm } from './calm';
import { TAKE_OVER } from './update';

const GLANCE_MS = 1000;

/** Has a new build take over, and reloads into it. Each step waits for calm, since she may cast between the two. */
function applyUpdates(registration: ServiceWorkerRegistration): void {
  let running = navigator.serviceWorker.controller;
  const glance = setInterval(async () => {
    const { controller } = navigator.serviceWorker;
    running ??= controller;
    // Another tab may have been the one to let it in.
    const outdated = controller !== running;
    if (!(outdated || registration.waiting) || !(await isCalm())) return;
    if (!outdated) return registration.waiting?.postMessage(TAKE_OVER);
    clearInterval(glance);
    location.reload();
  }, GLANCE_MS);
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
