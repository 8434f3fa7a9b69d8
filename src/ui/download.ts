/** Long enough for any browser to have begun the download. */
const REVOKE_AFTER_MS = 60_000;

/** Hands the player a file named `cast-into-the-deep-<name>`. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: `cast-into-the-deep-${name}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}
