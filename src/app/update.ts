import { create } from 'zustand';
import { MISSING_CODE_EVENT } from '@/play/stores/stage';
import { hasUnsavedChanges } from '@/save/unsaved';
import { ROOT } from './address';
import { isSafeToReload } from './reloadSafety';

/** The service worker's own word for "take over from the old build now". */
export const TAKE_OVER = { type: 'SKIP_WAITING' };

const POLL_MS = 500;

/** A new build has been downloaded, and is being held back. */
export const useUpdateWaiting = create<boolean>(() => false);

let leaving = false;

/** Reloads once, though several reasons to may be waiting for the same moment. */
export function reload(): void {
  if (!leaving) location.reload();
  leaving = true;
}

/** A page's first script has a hash in its name, which changes with anything in the build. */
const buildOf = (page: Document): string | undefined =>
  page.querySelector('script[type=module]')?.getAttribute('src')?.split('/').pop();

/** Undefined if the host cannot be reached, or answers with some page of its own. */
const hostedBuild = (): Promise<string | undefined> =>
  fetch(ROOT, { cache: 'no-store' })
    .then(async (response) => buildOf(new DOMParser().parseFromString(await response.text(), 'text/html')))
    .catch(() => undefined);

/**
 * Waits until a reload `isSafe`, and then reloads if the host has a build that is `wanted`.
 * With no host, the game that is running is worth more than the browser's error page. Resolves to whether it reloaded.
 */
export async function reloadWhenSafe(
  isSafe: () => Promise<boolean>,
  wanted: (build: string) => boolean = () => true,
): Promise<boolean> {
  while (!(await isSafe())) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  const build = await hostedBuild();
  // The player may have cast while the host was answering.
  if (!(await isSafe())) return reloadWhenSafe(isSafe, wanted);
  if (!build || !wanted(build)) return false;
  reload();
  return true;
}

/** True only once in a tab for each new build, since a cache may answer the reload with the old one again. */
function claimNewBuild(build: string): boolean {
  const key = `cast-into-the-deep/reloaded-for/${build}`;
  if (build === buildOf(document) || sessionStorage.getItem(key)) return false;
  sessionStorage.setItem(key, 'yes');
  return true;
}

/** A new deployment takes away the files that an open tab has not fetched yet, unless the service worker has them. */
export function recoverFromDeployments(): void {
  let recovering = false;
  addEventListener(MISSING_CODE_EVENT, async () => {
    if (recovering) return;
    recovering = true;
    recovering = await reloadWhenSafe(isSafeToReload, claimNewBuild).catch(() => false);
  });
}

const activate = (worker: ServiceWorker): Promise<void> =>
  new Promise((resolve) => {
    function advance(): void {
      if (worker.state === 'installed') worker.postMessage(TAKE_OVER);
      if (worker.state === 'activated' || worker.state === 'redundant') resolve();
    }
    worker.addEventListener('statechange', advance);
    advance();
  });

/** Asks the service worker for the newest build, then reloads. With no connection, or no worker, it only reloads. */
export async function fetchUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await registration?.update().catch(() => undefined);
  const worker = registration?.installing ?? registration?.waiting;
  if (worker) await activate(worker);
  // With anything unsaved the browser asks first, and a player who stays may ask again.
  if (hasUnsavedChanges()) location.reload();
  else reload();
}
