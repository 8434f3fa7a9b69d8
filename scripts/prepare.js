// Builds dist/ for `npm pack` and for an install from git. npm also runs this after installing a checkout's own
// dependencies, where no build is wanted.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { INIT_CWD, npm_command, npm_config_global } = process.env;
const isOwnInstall =
  ['ci', 'install'].includes(npm_command) &&
  !npm_config_global &&
  realpathSync(INIT_CWD) === realpathSync('.');

if (!isOwnInstall) {
  // stdout is npm's, for the tarball's name.
  execSync('node scripts/install.js && vite build --logLevel warn', {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
