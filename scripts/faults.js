import { installAndBuild, run } from './prepare.js';

installAndBuild();
run('npx', 'vite', 'build', '--config', 'faults/vite.config.ts');
run('node', 'dist/faults/main.js', ...process.argv.slice(2));
