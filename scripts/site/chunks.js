// Left alone, the bundler makes a file of each module that two pages share, and a request costs more than such a file.
import { join, relative } from 'node:path';
import { normalizePath } from 'vite';

const SOURCE = join(import.meta.dirname, '../../src');

/** Matches from the project's own `src`, since the folders above it may have any name. */
function inSource(...beginnings) {
  const pattern = new RegExp(`^(${beginnings.join('|')})`);
  return (id) => pattern.test(normalizePath(relative(SOURCE, id)));
}

/** Each group takes in what its modules import, unless an earlier group has it. */
export const CHUNKS = [
  {
    name: 'shell',
    test: inSource(
      'main',
      'maths/',
      'save/(operations|replace)',
      'play/stores/(gallery|landingScroll)',
      'ui/(beziers|format|shades|useBox|SceneNotice)',
    ),
  },
  { name: 'silhouette', test: inSource('anatomy/(silhouette|curse)') },
  { name: 'rules', test: inSource('game/', 'waters/') },
  { name: 'session', test: inSource('play/createGame') },
  { name: 'three', test: /node_modules[\\/](three[\\/]build|@react-three[\\/]fiber)/ },
  {
    name: 'stage',
    test: inSource(
      'scenes/canvasContext',
      'render/actors/(fish/FishBuildQueue|fish/liesFlat|leviathan/Spine)',
      'render/environment/lake/overlay',
    ),
  },
];
