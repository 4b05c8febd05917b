import { installAndBuild } from './prepare.js';

installAndBuild();
process.argv.splice(2, 0, 'serve');
await import('../bin/yiyang.js');
