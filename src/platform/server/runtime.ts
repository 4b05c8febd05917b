import type { X509Certificate } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Clock } from '#platform/shared';
import { Confinement } from './database/confinement';
import type { Database } from './database/database';
import type { Registry } from './registry';

/** Sent after a commit, so that the background services need not wait for their next poll. */
interface Signals {
  outbox: [];
  job: [];
  deferred: [];
  sessionsChanged: [];
}

/** What one running program shares between requests. */
export class Runtime {
  readonly signals = new EventEmitter<Signals>();
  /** Set while it serves HTTPS with a certificate of its own. */
  localAuthority?: X509Certificate;
  readonly #confinements = new Map<string, Confinement>();

  constructor(
    readonly database: Database,
    readonly registry: Registry,
    readonly clock: Clock,
    readonly dataDir: string,
    readonly logError: (error: unknown, where: string) => void,
  ) {}

  confinementTo(stationId: string): Confinement {
    const confinement = this.#confinements.get(stationId) ?? new Confinement(stationId, this.registry.tables);
    this.#confinements.set(stationId, confinement);
    return confinement;
  }
}
