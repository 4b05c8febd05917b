import { build } from 'vite';

/** The spreadsheet thread and the command line run from the build, so it must be current. */
export default async function setUp(): Promise<void> {
  await build({ configFile: 'vite.server.config.ts', build: { emptyOutDir: false } });
}
