import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import type { Plugin } from 'vite';

/** Browsers ask for Brotli only over HTTPS and on localhost, so both forms are served. It takes most of a build's time. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const file = join(dir, name);
      const content = readFileSync(file);
      writeFileSync(`${file}.br`, brotliCompressSync(content));
      writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
    }
  },
};

export default defineConfig({
  root: 'src/app/web',
  logLevel: 'warn',
  plugins: [react(), !process.env.QUICK_BUILD && precompress],
  // Chrome 109 is the last for Windows 7.
  build: {
    outDir: '../../../dist/web',
    emptyOutDir: true,
    target: ['chrome109', 'safari16', 'firefox115'],
    chunkSizeWarningLimit: 800,
  },
});
