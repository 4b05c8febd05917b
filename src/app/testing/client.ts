import type { FastifyInstance, LightMyRequestResponse } from 'fastify';
import { jobById, TOKEN_HEADER } from '#platform/shared';
import type { Call, Envelope, GivenTo, Job, Method, ResultOf } from '#platform/shared';

type Params = Record<string, unknown>;

export interface UploadedFile {
  name: string;
  bytes: Uint8Array | string;
}

function queryOf(params: Params): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

async function multipart({ name, bytes }: UploadedFile): Promise<{ payload: Buffer; type: string }> {
  const form = new FormData();
  form.set('file', new Blob([Buffer.from(bytes)]), name);
  const encoded = new Response(form);
  return { payload: Buffer.from(await encoded.arrayBuffer()), type: encoded.headers.get('content-type') ?? '' };
}

/** One signed-in user, going through the real HTTP handlers. */
export class Client {
  constructor(
    private readonly app: FastifyInstance,
    readonly token?: string,
    readonly userId?: string,
  ) {}

  async http(method: Method, path: string, params: Params = {}, file?: UploadedFile): Promise<LightMyRequestResponse> {
    const headers: Record<string, string> = this.token ? { [TOKEN_HEADER]: this.token } : {};
    const url = path.replace(/:(\w+)/g, (_, name: string) => String(params[name]));
    if (file) {
      const { payload, type } = await multipart(file);
      return this.app.inject({
        method,
        url,
        query: queryOf(params),
        payload,
        headers: { ...headers, 'content-type': type },
      });
    }
    const inBody = method === 'POST' || method === 'PUT';
    return this.app.inject({ method, url, headers, ...(inBody ? { payload: params } : { query: queryOf(params) }) });
  }

  /** The whole envelope. A result that breaks its contract fails the test. */
  async send<C extends Call>(call: C, input: Params = {}, file?: UploadedFile): Promise<Envelope<ResultOf<C>>> {
    const envelope = (await this.http(call.method, call.path, input, file)).json<Envelope<ResultOf<C>>>();
    if (envelope.success) call.result.parse(envelope.result);
    return envelope;
  }

  /** The result of a call that must succeed. */
  async call<C extends Call>(call: C, input?: GivenTo<C> & Params, file?: UploadedFile): Promise<ResultOf<C>> {
    const { success, message, result } = await this.send(call, input, file);
    if (!success) throw new Error(`${call.path}: ${message}`);
    return result;
  }

  /** The message and the field of a call that must be refused. */
  async refusal(call: Call, input?: Params, file?: UploadedFile): Promise<{ message: string; field?: string }> {
    const { code, message, errors } = await this.send(call, input, file);
    if (code !== 400) throw new Error(`${call.path} should have been refused, but answered ${code}: ${message}`);
    return { message, field: errors?.[0]?.field };
  }

  async finished(started: Job): Promise<Job> {
    let job = started;
    while (job.state === 'running') {
      await new Promise((resolve) => setTimeout(resolve, 20));
      job = await this.call(jobById, { id: job.id });
    }
    return job;
  }
}
