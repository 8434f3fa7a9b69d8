// Keeps out of the download what the game never runs.
import { readFile } from 'node:fs/promises';

/** Lines are kept apart, since the preprocessor reads them. */
const stripGlsl = (source) =>
  source
    .replace(/\/\*[^]*?\*\/|\/\/.*/g, ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => (line.startsWith('#') ? line : line.replace(/ ?([,;=*<>?:{}()]) ?/g, '$1')))
    .join('\n');

/** Shaders are text, so the minifier would keep their comments. */
export const strippedShaders = () => ({
  name: 'stripped-shaders',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /\.glsl\?raw$/ },
    async handler(id) {
      const source = await readFile(id.replace('?raw', ''), 'utf8');
      return `export default ${JSON.stringify(`${stripGlsl(source)}\n`)}`;
    },
  },
});

/** The fish's meshes take three's maths file by file, to keep their worker small. The page already has those classes. */
export const oneCopyOfThree = () => ({
  name: 'one-copy-of-three',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^three\/src\/math\// },
    handler(_, importer) {
      return this.resolve('three', importer);
    },
  },
});
