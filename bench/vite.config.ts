import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: { ssr: 'bench/main.ts', target: 'node20', outDir: 'dist/bench' },
});
