import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** It is built as the game is, so that their start-up times compare. */
export async function serveBaseline() {
  const config = {
    configFile: false,
    logLevel: 'error',
    root: path('.'),
    build: {
      outDir: path('../../node_modules/.cache/baseline'),
      emptyOutDir: true,
      rolldownOptions: { input: path('baseline.html') },
    },
    preview: { port: 0 },
  };
  await build(config);
  const server = await preview(config);
  return { url: `${server.resolvedUrls.local[0]}baseline.html`, close: () => server.close() };
}
