import { MISSING_CODE_EVENT } from '@/play/stage';
import { ROOT } from './address';
import { isCalm } from './calm';

/** The service worker's own word for "take over from the old build now". */
export const TAKE_OVER = { type: 'SKIP_WAITING' };

const GLANCE_MS = 500;

let leaving = false;

/** The game's only reload. Several reasons for one may be waiting for the same calm. */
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
 * Waits until a reload can cost her nothing, and then reloads if the host has a build that is `wanted`.
 * With no host, the game that is running is worth more than the browser's error page. Resolves to whether it reloaded.
 */
export async function reloadWhenCalm(wanted: (build: string) => boolean = () => true): Promise<boolean> {
  while (!(await isCalm())) await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  const build = await hostedBuild();
  // She may have cast while the host was answering.
  if (!(await isCalm())) return reloadWhenCalm(wanted);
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
    recovering = await reloadWhenCalm(claimNewBuild).catch(() => false);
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
  reload();
}
