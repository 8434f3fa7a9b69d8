import { setTimeout } from 'node:timers/promises';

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

/** Megabytes in arrays, once they have stopped changing: a water's set goes on being built after its scene is ready. */
async function settledArrays(devtools) {
  const readings = [];
  const hasSettled = (last) => last.length === 4 && Math.max(...last) - Math.min(...last) < 0.05;
  while (!hasSettled(readings.slice(-4))) {
    if (readings.length === 100) throw new Error(`The arrays never settled: ${readings.join(', ')} MB.`);
    await setTimeout(300);
    await devtools.send('HeapProfiler.collectGarbage');
    readings.push((await devtools.send('Runtime.getHeapUsage')).backingStorageSize / 1e6);
  }
  return readings.at(-1);
}

/** Megabytes in the page's own objects. The browser's are left out, and so is compiled code, which grows as more functions run hot. */
async function heapObjects(devtools) {
  const chunks = [];
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (!['code', 'native'].includes(types[type][nodes[node + type]])) bytes += nodes[node + size];
  return bytes / 1e6;
}

/** What the page holds once its garbage is collected: WebGL objects by kind, DOM nodes, and megabytes. */
export async function holdingsOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const arrays = await settledArrays(devtools);
  return {
    counts: await page.evaluate(() => window.countHoldings()),
    nodes: (await devtools.send('Memory.getDOMCounters')).nodes,
    megabytes: { heap: await heapObjects(devtools), arrays },
  };
}
