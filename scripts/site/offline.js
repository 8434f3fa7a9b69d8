import { VitePWA } from 'vite-plugin-pwa';
import { ROUTES } from './pages.js';

/** Writes the service worker, which keeps the whole game. `src/app/offline.ts` starts it, and decides when it is replaced. */
export const serviceWorker = () =>
  VitePWA({
    // It adds nothing to the HTML: the manifest is in public/.
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,avif,png,webmanifest}'],
      // Some hosts answer 404 for this very file, and one refusal would fail the whole cache.
      globIgnores: ['404.html'],
      maximumFileSizeToCacheInBytes: 5_000_000,
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      ignoreURLParametersMatching: [/./],
      navigateFallback: `${ROUTES[0]}/index.html`,
      navigateFallbackAllowlist: [new RegExp(`/(${ROUTES.join('|')})(\\?|$)`)],
      // Any other address may belong to a neighbour on the same host, so the network is asked first.
      runtimeCaching: [
        {
          urlPattern: ({ request }) => request.mode === 'navigate',
          handler: 'NetworkOnly',
          options: { precacheFallback: { fallbackURL: 'index.html' } },
        },
      ],
    },
  }).map((plugin) => ({ ...plugin, apply: 'build', transformIndexHtml: undefined }));
