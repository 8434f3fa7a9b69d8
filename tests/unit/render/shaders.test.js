import { ShaderChunk } from 'three';
import { expect, test } from 'vitest';
import { includeMedium } from '@/render/core/shaderChunks';

const FILES = Object.entries(
  import.meta.glob('../../../src/**/*.glsl', { query: '?raw', import: 'default', eager: true }),
);
const includesOf = (source) => [...source.matchAll(/#include <(.*)>/g)].map(([, name]) => name);

test('every include names a chunk', () => {
  const names = FILES.flatMap(([, source]) => includesOf(source));
  expect(names).toContain('lake/light');
  expect(names.filter((name) => name !== 'medium' && !ShaderChunk[name])).toEqual([]);
});

test('every chunk has a name of its own, and is included somewhere', () => {
  const included = FILES.flatMap(([, source]) => includesOf(source)).map((name) => ShaderChunk[name]);
  const lost = FILES.filter(([path, source]) => !/\.(vert|frag)\.glsl$/.test(path) && !included.includes(source));
  expect(lost.map(([path]) => path)).toEqual([]);
});

test('a medium takes the place of its include, and of no other', () => {
  expect(includeMedium('#include <fish/shared>\n#include <medium>\n', 'float deep;')).toBe(
    '#include <fish/shared>\nfloat deep;\n',
  );
});
