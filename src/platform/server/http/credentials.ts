import type { FastifyReply, FastifyRequest } from 'fastify';
import { TOKEN_HEADER } from '#platform/shared';
import type { Runtime } from '../runtime';
import type { Actor } from '../work/actor';

export const TOKEN_DAYS = 7;
const COOKIE = 'yiyang_token';

/** Supplied by the domain that owns users. Asked on every request, so a change takes effect at once. */
export type Authenticate = (runtime: Runtime, token: string) => Promise<Actor | undefined>;

export function headerToken(request: FastifyRequest): string | undefined {
  const token = request.headers[TOKEN_HEADER.toLowerCase()];
  return typeof token === 'string' && token ? token : undefined;
}

export function cookieToken(request: FastifyRequest): string | undefined {
  return new RegExp(`(?:^|;\\s*)${COOKIE}=([\\w-]+)`).exec(request.headers.cookie ?? '')?.[1];
}

export function setTokenCookie(reply: FastifyReply, token: string | null): void {
  const seconds = token ? TOKEN_DAYS * 86_400 : 0;
  const secure = reply.request.protocol === 'https' ? '; Secure' : '';
  void reply.header(
    'set-cookie',
    `${COOKIE}=${token ?? ''}; Path=/; Max-Age=${seconds}; HttpOnly; SameSite=Strict${secure}`,
  );
}
