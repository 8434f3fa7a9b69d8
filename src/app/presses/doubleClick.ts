/** The second half of a double click or a double tap comes within this many milliseconds, and pixels, of the first. */
const SOON_MS = { mouse: 500, touch: 400 };
const NEAR = 24;

const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest('a[href], button') : null;

/**
 * Until `signal` aborts, a double click or tap does what a single one does. Its second half neither works the control
 * again, nor whatever has appeared in its place. A control marked `data-repeats` takes every click that it is given.
 */
export function ignoreDoubleClicks(signal: AbortSignal): void {
  let first: { control: Element; x: number; y: number } | null = null;
  let isSoon = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let byTouch = false;
  /** The press that is under way began as a second half. Its click may come after the time is up. */
  let beganSoon = false;

  function follows(event: MouseEvent): boolean {
    if (!first) return false;
    if (controlOf(event) === first.control) return !first.control.hasAttribute('data-repeats');
    return Math.hypot(event.clientX - first.x, event.clientY - first.y) <= NEAR;
  }

  // The water and the round button answer as soon as they are pressed.
  function onPointerDown(event: PointerEvent): void {
    byTouch = event.pointerType === 'touch';
    beganSoon = isSoon;
    if (isSoon && follows(event)) event.stopPropagation();
  }

  /** The system counts a mouse's clicks, by the player's own setting. Going on clicking acts twice a second. */
  const isSecondHalf = ({ detail }: MouseEvent): boolean =>
    byTouch ? beganSoon : detail === 2 || (detail > 2 && beganSoon);

  function onClick(event: MouseEvent): void {
    // No pointer made it.
    if (event.detail === 0) return;
    if (isSecondHalf(event) && follows(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = controlOf(event);
    first = control && { control, x: event.clientX, y: event.clientY };
    isSoon = true;
    clearTimeout(timer);
    timer = setTimeout(() => (isSoon = false), SOON_MS[byTouch ? 'touch' : 'mouse']);
  }

  addEventListener('pointerdown', onPointerDown, { signal, capture: true });
  addEventListener('click', onClick, { signal, capture: true });
}
