// npm runs this after every install in a checkout too, where there is nothing to do. Only the clone that it makes
// to install from a git URL must be built here.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { run } from './prepare.js';

if (basename(process.cwd()).startsWith('git-clone') && !existsSync('dist/web/index.html')) {
  // A global install leaves the build tools out, and hands its own flags down. The build needs no compiled module.
  if (!existsSync('node_modules/vite'))
    run('npm', 'ci', '--global=false', '--prefix', '.', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
  run('npm', 'run', '--global=false', '--prefix', '.', 'build');
}
