// Checks format, lint and types. ESLint takes as long as the other two together, so it runs beside them.
import { spawn } from 'node:child_process';

for (const command of ['eslint .', 'prettier --check . && tsc']) {
  spawn(command, { shell: true, stdio: 'inherit' }).on('exit', (status) => {
    if (status !== 0) process.exitCode = 1;
  });
}
