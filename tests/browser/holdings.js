/**
 * Runs in the page. Counts what WebGL holds, and the shaders that are built while a fish is on.
 * Nothing is rasterised, which changes none of those counts and makes a soak in software many times quicker.
 */
export function watchHoldings() {
  const gl = WebGL2RenderingContext.prototype;
  const live = {};
  for (const kind of ['Buffer', 'VertexArray', 'Texture', 'Framebuffer', 'Program']) {
    const { [`create${kind}`]: create, [`delete${kind}`]: remove } = gl;
    live[kind] = new Set();
    gl[`create${kind}`] = function () {
      const made = create.call(this);
      live[kind].add(made);
      if (kind === 'Program' && window.getGameState?.().hooked) window.shadersInFights++;
      return made;
    };
    gl[`delete${kind}`] = function (made) {
      live[kind].delete(made);
      remove.call(this, made);
    };
  }
  for (const draw of ['drawArrays', 'drawElements']) gl[draw] = gl[`${draw}Instanced`] = () => {};
  window.shadersInFights = 0;
  window.countHoldings = () =>
    Object.fromEntries(Object.entries(live).map(([kind, { size }]) => [kind, size]));
}

/** What the page holds once its garbage is collected: WebGL objects by kind, DOM nodes, and megabytes. */
export async function holdingsOf(page) {
  const devtools = await page.context().newCDPSession(page);
  // One reading may count arrays that are gone by the next. What is really held shows in all of them.
  const readings = [];
  while (readings.length < 3) {
    await devtools.send('HeapProfiler.collectGarbage');
    readings.push(await devtools.send('Runtime.getHeapUsage'));
  }
  const least = (size) => Math.min(...readings.map((reading) => reading[size])) / 1e6;
  return {
    counts: await page.evaluate(() => window.countHoldings()),
    nodes: (await devtools.send('Memory.getDOMCounters')).nodes,
    megabytes: { heap: least('usedSize'), arrays: least('backingStorageSize') },
  };
}
