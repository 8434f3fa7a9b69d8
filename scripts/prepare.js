// Builds dist/ for `npm pack` and for an install from git. npm also runs this after installing a checkout's own
// dependencies, where no build is wanted.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { INIT_CWD = '.', npm_command } = process.env;
const isOwnInstall = ['ci', 'install'].includes(npm_command) && realpathSync(INIT_CWD) === realpathSync('.');

if (!isOwnInstall) {
  // stdout is left to npm, for the tarball's name.
  const { status } = spawnSync('node scripts/install.js && vite build --logLevel warn', {
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
