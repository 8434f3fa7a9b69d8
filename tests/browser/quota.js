/** Uses up the page's real storage quota, to the last character. Resolves to a function that frees it again. */
export async function fillStorage(page) {
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 24; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  return () => page.evaluate(() => localStorage.removeItem('filler'));
}
