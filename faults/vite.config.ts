import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: { ssr: 'faults/main.ts', target: 'node20', outDir: 'dist/faults' },
});
