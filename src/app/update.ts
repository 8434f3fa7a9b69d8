/** The service worker's own word for "take over from the old build now". */
export const TAKE_OVER = { type: 'SKIP_WAITING' };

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
  location.reload();
}
