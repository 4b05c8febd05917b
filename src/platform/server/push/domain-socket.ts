import type { WebSocket } from '@fastify/websocket';
import type { Runtime } from '../runtime';

export type Socket = WebSocket;

/** A WebSocket that a domain serves. Anyone may open it, so the domain must ask who is there before all else. */
export interface DomainSocket {
  path: string;
  accept(runtime: Runtime, socket: Socket, ip: string): void;
  /** Awaited before the database closes. */
  stop(runtime: Runtime): Promise<void>;
}
