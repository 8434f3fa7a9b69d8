import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { CHUNKS } from './scripts/site/chunks.js';
import { serviceWorker } from './scripts/site/offline.js';
import { staticPages } from './scripts/site/pages.js';
import { oneCopyOfThree, strippedShaders } from './scripts/site/slimming.js';

export default defineConfig({
  // One build works at any path.
  base: './',
  plugins: [
    react({ jsxImportSource: '@/ui/jsx' }),
    strippedShaders(),
    oneCopyOfThree(),
    staticPages(),
    serviceWorker(),
  ],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  worker: { format: 'es' },
  build: {
    // three alone is past the default; it loads after the page can be read and clicked.
    chunkSizeWarningLimit: 1300,
    // The styles are small, and a sheet for each page would cost a round trip before it could show.
    cssCodeSplit: false,
    rolldownOptions: {
      output: { codeSplitting: { groups: CHUNKS } },
    },
  },
});
