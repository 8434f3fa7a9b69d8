/** The path of the folder that holds the game, with both its slashes. The built scripts are one level inside it. */
export const ROOT = import.meta.env.DEV ? '/' : new URL(/* @vite-ignore */ '../', import.meta.url).pathname;

/** A host may turn `/fishing` into `/fishing/` or `/fishing/index.html`. Each is the route `fishing`. */
export const currentRoute = (): string =>
  location.pathname.slice(ROOT.length).replace(/(^|\/)(index\.html)?$/, '');

/** The pages know only the plainest form of each address. */
export function tidyAddress(): void {
  // Relative links would lead elsewhere once the address has changed.
  for (const link of document.querySelectorAll('link[rel*=icon], link[rel=manifest]'))
    link.setAttribute('href', (link as HTMLLinkElement).href);
  history.replaceState(
    history.state,
    '',
    location.origin + ROOT + currentRoute() + location.search + location.hash,
  );
}
