const TAPPABLE = 'a[href], button, input, label';
/** Pixels that a finger may slide and still have tapped. */
const TAP_SLOP = 20;

interface Finger {
  target: Element;
  x: number;
  y: number;
  /** Another finger has been on the glass with it. */
  accompanied: boolean;
}

/**
 * Browsers make a click only of a lone finger's tap, and on the lake a thumb is usually holding the reel or the
 * joystick. Until `signal` aborts, this clicks for the others.
 */
export function clickForSecondFingers(signal: AbortSignal): void {
  const fingers = new Map<number, Finger>();
  /** The latest tap was clicked for. Should the browser make its own after all, that one is dropped. */
  let clicked = false;

  function land({ pointerType, pointerId, isPrimary, target, clientX, clientY }: PointerEvent): void {
    clicked = false;
    if (pointerType !== 'touch' || !(target instanceof Element)) return;
    // The primary finger is the first down, so any others on record were lifted unheard.
    if (isPrimary) fingers.clear();
    fingers.set(pointerId, { target, x: clientX, y: clientY, accompanied: false });
    if (fingers.size > 1) for (const finger of fingers.values()) finger.accompanied = true;
  }

  function lift({ pointerId, clientX, clientY }: PointerEvent): void {
    const finger = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (!finger?.accompanied || Math.hypot(clientX - finger.x, clientY - finger.y) > TAP_SLOP) return;
    const control = finger.target.closest(TAPPABLE);
    if (!control?.matches(':not(:disabled)')) return;
    // Two fingers on one control are one tap.
    for (const [id, { target }] of fingers) if (control.contains(target)) fingers.delete(id);
    clicked = false;
    finger.target.dispatchEvent(
      new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
    clicked = true;
  }

  function dropDuplicate(click: MouseEvent): void {
    if (!clicked || click.detail === 0) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  }

  const options = { signal, capture: true };
  addEventListener('pointerdown', land, options);
  addEventListener('pointerup', lift, options);
  addEventListener('pointercancel', ({ pointerId }) => fingers.delete(pointerId), options);
  addEventListener('click', dropDuplicate, options);
}
