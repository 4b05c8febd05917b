import { setTimeout } from 'node:timers/promises';
import { TOKEN_HEADER } from '#platform/shared';
import type { Envelope } from '#platform/shared';
import type { Instance } from './program';

export function fileForm(name: string, content: string | Uint8Array<ArrayBuffer>): FormData {
  const form = new FormData();
  form.set('file', new Blob([content]), name);
  return form;
}

export function send(url: string, token: string, body?: object | string): Promise<Response> {
  const signal = AbortSignal.timeout(120_000);
  const headers = { [TOKEN_HEADER]: token };
  if (!body) return fetch(url, { headers, signal });
  if (body instanceof FormData) return fetch(url, { method: 'POST', headers, body, signal });
  const json = typeof body === 'string' ? body : JSON.stringify(body);
  return fetch(url, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: json,
    signal,
  });
}

/** A patient user behind a load balancer, who repeats a request unchanged until it succeeds. */
export class Client {
  instances: Instance[] = [];
  /** How often each failure's message was seen. */
  readonly told = new Map<string, number>();
  abandoned = false;
  #turn = 0;

  constructor(private readonly token: string) {}

  note(message: string): void {
    const general = message.replace(/编号 \w+ /, '编号 … ');
    this.told.set(general, (this.told.get(general) ?? 0) + 1);
  }

  async insist<Result>(path: string, body?: object): Promise<Result> {
    while (!this.abandoned) {
      const alive = this.instances.filter((instance) => instance.isAlive());
      const instance = alive[this.#turn++ % alive.length];
      const answer = await (instance &&
        send(instance.url + path, this.token, body)
          .then((response) => response.json() as Promise<Envelope<Result>>)
          .catch(() => undefined));
      if (answer?.code === 200) return answer.result;
      if (answer) this.note(answer.message);
      await setTimeout(answer ? 200 : 20);
    }
    throw new Error('The run was abandoned');
  }
}
