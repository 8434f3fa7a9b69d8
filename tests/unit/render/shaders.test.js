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
  const lost = FILES.filter(
    ([path, source]) => !/\.(vert|frag)\.glsl$/.test(path) && !included.includes(source),
  );
  expect(lost.map(([path]) => path)).toEqual([]);
});

test('a medium takes the place of its include, and of no other', () => {
  expect(includeMedium('#include <fish/shared>\n#include <medium>\n', 'float deep;')).toBe(
    '#include <fish/shared>\nfloat deep;\n',
  );
});

const withoutComments = (source) => source.replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
const flatVaryingsIn = (source) => withoutComments(source).match(/\bflat\b[^;]*/g) ?? [];

/** Whether each function that ends in a smoothstep takes its lesser edge first. */
const RISES = { smoothstep: true, fall: true, within: true, fishFalloff: false };
const CALL = new RegExp(`\\b(${Object.keys(RISES).join('|')})\\(([^,()]+),([^,()]+),`, 'g');

/** The calls whose edges are known from numbers and the file's constants, and are equal or the wrong way round. */
function reversedEdgesIn(source) {
  const code = withoutComments(source);
  const declarations = (code.match(/const float [^;]+/g) ?? []).join();
  const constants = Object.fromEntries(
    [...declarations.matchAll(/(\w+) = ([^,]+)/g)].map((match) => match.slice(1)),
  );
  function valueOf(edge) {
    const sum = edge.replace(/\b[a-z_]\w*/gi, (name) => `(${constants[name] ?? name})`);
    return /^[\d\s.+\-*/()]+$/.test(sum.replace(/\de/g, '')) ? new Function(`return ${sum}`)() : NaN;
  }
  return [...code.matchAll(CALL)]
    .filter(([, name, first, second]) => (valueOf(second) - valueOf(first)) * (RISES[name] ? 1 : -1) <= 0)
    .map(([call]) => call);
}

const faultsBy = (check) =>
  FILES.flatMap(([path, source]) => check(source).map((fault) => `${path}: ${fault}`));

test('no varying is flat, which is emulated on Metal and Direct3D', () => {
  expect(faultsBy(flatVaryingsIn)).toEqual([]);
});

test('no smoothstep has reversed edges, which is undefined', () => {
  expect(faultsBy(reversedEdgesIn)).toEqual([]);
});

test('the check for flat varyings finds one, and passes over comments', () => {
  expect(flatVaryingsIn('// It lies flat.\nflat varying int vPart;')).toEqual(['flat varying int vPart']);
});

test.each([
  ['smoothstep(0.1, -0.5, y)', 1],
  ['smoothstep(1.0, 1.0, y)', 1],
  ['fall(1e-2, 1e-3, y)', 1],
  ['fishFalloff(0.3, 0.85, y)', 1],
  ['const float NEAR = 0.5, FAR = 2.0; smoothstep(FAR, 2.0 * NEAR, y)', 1],
  ['smoothstep(0.0, 1.0, fall(3.0, 2.0, y))', 1],
  ['smoothstep(-0.5, 0.1, y) * fishFalloff(0.85, 0.3, y) * fall(width, 0.0, y)', 0],
])('the check for reversed edges judges %s', (source, faults) => {
  expect(reversedEdgesIn(source)).toHaveLength(faults);
});
