// Installs the locked dependencies, unless they are already there. It runs before any of them exist, so it uses only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

function isInstalled([name, wanted]) {
  // An alias reads `npm:package@version`.
  const version = wanted.split('@').at(-1);
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(new URL(manifest, root)) && readJson(manifest).version === version;
}

const { dependencies, devDependencies } = readJson('package.json');
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // npm reports on stderr, which leaves stdout to commands that print JSON.
  // Inside `npm install --global` or `npm pack --dry-run`, it would inherit those flags.
  const { status } = spawnSync('npm ci --include=dev --no-global --no-dry-run --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
