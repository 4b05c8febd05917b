import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Runtime } from '../runtime';
import { notFound } from './failures';
import { pagePolicy } from './security-headers';

/** Serves the built browser app, and its page for any address that a browser navigates to. */
export async function serveWebApp(app: FastifyInstance, runtime: Runtime, webDir: string | undefined): Promise<void> {
  if (webDir) {
    await app.register(fastifyStatic, {
      root: `${webDir}/assets`,
      prefix: '/assets/',
      preCompressed: true,
      immutable: true,
      maxAge: '1y',
      // The service worker is built into this folder, and serves the whole app.
      setHeaders: (response) => void response.setHeader('service-worker-allowed', '/'),
    });
  }
  app.setNotFoundHandler(async (request, reply) => {
    const wantsPage = request.url === '/' || request.headers.accept?.includes('text/html');
    if (!webDir || request.method !== 'GET' || !wantsPage) throw notFound();
    void reply.header('content-security-policy', await pagePolicy(runtime));
    // Not `sendFile`: when it finds no compressed copy it forgets its options, and the page is kept for a year.
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(await readFile(`${webDir}/index.html`));
  });
}
