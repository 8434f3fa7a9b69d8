const REGIONS = 'section, dialog, main';

const regionsAround = (element: Element | null): Element[] => {
  const region = element?.parentElement?.closest(REGIONS);
  return region ? [region, ...regionsAround(region)] : [];
};

/**
 * Until `signal` aborts, when the control that has the focus is taken away, and nothing else claims the focus, it goes
 * to the heading of the nearest region that is left. Otherwise a screen reader would start again from the top.
 */
export function keepFocus(signal: AbortSignal): void {
  let last: { control: Element; regions: Element[] } | null = null;

  function rescue(): void {
    if (!last || last.control.isConnected) return;
    const regions = [...last.regions.filter((region) => region.isConnected), document.querySelector('main')];
    last = null;
    for (const region of regions) {
      const heading = region?.querySelector<HTMLElement>('h1, h2');
      if (!heading || document.activeElement !== document.body) continue;
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
    }
  }

  function remember({ target }: FocusEvent): void {
    if (target instanceof Element) last = { control: target, regions: regionsAround(target) };
  }

  // A task later, so that a dialog or a sheet has had its turn to hand the focus back.
  const observer = new MutationObserver(() => last?.control.isConnected === false && setTimeout(rescue));
  observer.observe(document.body, { childList: true, subtree: true });
  addEventListener('focusin', remember, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}
