import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Two lines of about equal length, because most of these use one core. */
const LINES = ['tsc && oxlint --type-aware --deny-warnings', 'depcruise src && prettier --check .'];

const commands = LINES.map((line) => spawn(line, { stdio: 'inherit', shell: true }));
const endings = await Promise.all(commands.map((command) => once(command, 'exit')));
if (endings.some(([code]) => code !== 0)) process.exit(1);
