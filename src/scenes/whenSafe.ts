/** Whether the scene could be rebuilt now without costing the player a fish. */
export type IsSafe = () => Promise<boolean>;

const ASKS_EVERY_MS = 250;

/** Acts once, as soon as the page is in sight and `isSafe` allows. Returns the way to call it off. */
export function whenSafe(isSafe: IsSafe, act: () => void, afterMs = ASKS_EVERY_MS): () => void {
  let isCalledOff = false;
  async function ask(): Promise<void> {
    const isTime = !document.hidden && (await isSafe());
    if (isCalledOff) return;
    if (isTime) act();
    else setTimeout(() => void ask(), ASKS_EVERY_MS);
  }
  setTimeout(() => void ask(), afterMs);
  return () => void (isCalledOff = true);
}
