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
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (things) => things[Math.floor(random() * things.length)];

  const pressed = {};
  for (let action = 0; action < actions; action++) {
    const scope = [...document.querySelectorAll(':modal')].at(-1) ?? document.querySelector('main');
    if (action % PRESSES_A_PAGE === 0) {
      for (const close of document.querySelectorAll('dialog [aria-label=Close]')) close.click();
      pick([...document.querySelectorAll('header a')]).click();
    } else pick([...(scope?.querySelectorAll('button, [role=radio]') ?? [])].filter(isFair))?.click();
    pressed[location.pathname] = (pressed[location.pathname] ?? 0) + 1;
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
  return pressed;
}
