import { useEffect } from 'react';
import { onPad, type PadButton } from '@/play/input/pad';
import { isStutter } from './presses/stutter';

const CONTROLS = 'a[href], button:enabled, input:enabled, select:enabled';
const SCROLL_PIXELS_A_SECOND = 900;
const STEPS: Partial<Record<PadButton, 1 | -1>> = { Down: 1, Right: 1, Up: -1, Left: -1 };

const topDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);

/** The part of the dialog or the sheet that is marked as the one that scrolls, or else all of it. */
function scroller(): Element | Window {
  const dialog = topDialog();
  return [...(dialog ?? document).querySelectorAll('[data-scrolls]')].at(-1) ?? dialog ?? window;
}

function moveFocus(step: number): void {
  const scope = topDialog() ?? document;
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.getClientRects().length > 0 && getComputedStyle(control).visibility === 'visible',
  );
  const index = controls.indexOf(document.activeElement as HTMLElement);
  const first = controls.find((control) => control.closest('main')) ?? controls[0];
  (index < 0 ? first : controls.at((index + step) % controls.length))?.focus({ focusVisible: true });
}

/** Sliders and lists change sideways. Says whether the focused control was one. */
function adjust(step: number): boolean {
  const control = document.activeElement;
  if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  else return false;
  control.dispatchEvent(new Event('change', { bubbles: true }));
  return true;
}

/** Closes the dialog, or else does what Escape does on this page. */
function back(): void {
  const dialog = topDialog();
  if (dialog) dialog.close();
  else document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
}

function press(name: PadButton): void {
  if (isStutter(name)) return;
  const step = STEPS[name];
  const sideways = name === 'Left' || name === 'Right';
  if (step && !(sideways && adjust(step))) moveFocus(step);
  if (name === 'B' || name === 'Start') back();
  if (name !== 'A') return;
  const focused = document.activeElement as HTMLElement;
  if (focused.matches(CONTROLS)) focused.click();
  else moveFocus(1);
}

/** Every page and dialog by gamepad: the D-pad moves the focus, A presses, B and Start go back, the right stick scrolls. */
export function useGamepadMenus(): void {
  useEffect(
    () =>
      onPad({
        button: (name, down) => down && press(name),
        stick(side, _, y, seconds) {
          if (side === 'right' && y !== 0) scroller().scrollBy(0, -y * SCROLL_PIXELS_A_SECOND * seconds);
        },
      }),
    [],
  );
}
