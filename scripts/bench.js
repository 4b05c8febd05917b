import { installAndBuild, run } from './prepare.js';

installAndBuild();
run('npx', 'vite', 'build', '--config', 'bench/vite.config.ts');
run('node', 'dist/bench/main.js', ...process.argv.slice(2));
