import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minifySync } from 'vite';

/** Each gets a real file, so that a host needs no rewrite rule. */
export const ROUTES = ['fishing', 'aquarium', 'rods'];

const LINKED_FILE = /\s*(<link [^>]+>|<script [^>]+><\/script>)/g;

const policyFor = (script) =>
  [
    "default-src 'self'",
    `script-src 'self' 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');

/** In a template, links are not followed until findGame.js knows where they lead. */
function holdLinks(html, id) {
  const links = html.match(LINKED_FILE).join('');
  return html.replace(LINKED_FILE, '').replace('</head>', `<template id="${id}">${links}</template></head>`);
}

/** Asks for a page's own code and the fonts beside the shell, which saves a round trip and a repaint. */
function withPreloads(html, page, bundle) {
  const files = Object.values(bundle);
  const chunk = files.find(({ name }) => name?.toLowerCase() === `${page}page`);
  if (!chunk)
    throw new Error(`No file was built for "${page}": name its page's module as RodsPage is for "rods".`);
  const unlinked = [chunk.fileName, ...chunk.imports].filter((fileName) => !html.includes(fileName));
  // On a deep link, the first script is not linked until the styles have come.
  const scripts = [files.find(({ isEntry }) => isEntry).fileName, ...unlinked];
  const fonts = Object.keys(bundle).filter((fileName) => fileName.endsWith('.woff2'));
  const links = [
    ...scripts.map((fileName) => `<link rel="modulepreload" crossorigin href="./${fileName}">`),
    ...fonts.map((fileName) => `<link rel="preload" as="font" crossorigin href="./${fileName}">`),
  ];
  return html.replace('</head>', `${links.join('')}</head>`);
}

/** Gives the built page its content security policy, and copies it for each route and for unknown addresses. */
export const staticPages = () => ({
  name: 'static-pages',
  apply: 'build',
  enforce: 'post',
  generateBundle(_, bundle) {
    const source = readFileSync(new URL('findGame.js', import.meta.url), 'utf8');
    const script = minifySync('findGame.js', `{${source}}`).code;
    const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(script)}" />`;
    const index = bundle['index.html'];
    index.source = index.source
      .replace('<title>', `${policy}\n    <title>`)
      .replace('</body>', () => `<script>${script}</script></body>`);

    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    const routePage = index.source.replace('"./share.jpg"', '"../share.jpg"');
    for (const route of ROUTES)
      emit(`${route}/index.html`, holdLinks(withPreloads(routePage, route, bundle), 'route'));
    emit('404.html', holdLinks(index.source, 'unknown'));
    index.source = withPreloads(index.source, 'landing', bundle);
  },
});
