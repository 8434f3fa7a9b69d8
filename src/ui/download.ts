/** Long enough for any browser to have begun the download. */
const REVOKE_AFTER_MS = 60_000;

export const fileNameOf = (name: string): string => `cast-into-the-deep-${name}`;

/** Hands the player a file, with the game's name before its own. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileNameOf(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}
