/**
 * Runs in the page. Presses controls at random without waiting for what they start, and changes page every few presses.
 * Returns how many were pressed at each path.
 */
export async function rummage({ actions, seed }) {
  const PRESSES_A_PAGE = 6;
  /** These leave the page, or change the save or the settings, and so what the page ought to hold. */
  const AVOIDED = /^(Release|Upgrade|Equip|Import|Export|Reset|Start over|Save a picture|Copy|Ring)/;
  const isFair = (control) =>
    control.checkVisibility({ visibilityProperty: true }) &&
    !control.disabled &&
    !AVOIDED.test((control.ariaLabel ?? control.textContent).trim());
  const pick = (things) => things[(seed = (seed * 48271) % 2147483647) % things.length];

  const pressed = {};
  for (let action = 0; action < actions; action++) {
    const dialog = [...document.querySelectorAll(':modal')].at(-1);
    const isLeaving = action % PRESSES_A_PAGE === 0;
    const choices = isLeaving
      ? [...(dialog?.querySelectorAll('[aria-label=Close]') ?? document.querySelectorAll('header a'))]
      : [
          ...(dialog ?? document.querySelector('main') ?? document).querySelectorAll('button, [role=radio]'),
        ].filter(isFair);
    pick(choices)?.click();
    pressed[location.pathname] = (pressed[location.pathname] ?? 0) + 1;
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
  return pressed;
}
