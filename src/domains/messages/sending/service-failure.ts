import { Refusal } from '#platform/shared';

/** Tests shorten it, to see a silent server given up on. */
export const patience = { ms: 10_000 };

/** An outside service did not take a message. The words are ours: its own errors can hold numbers and codes. */
export class ServiceFailure extends Refusal {
  constructor(
    message: string,
    /** Trying again later may work. */
    readonly passing: boolean,
  ) {
    super(message);
  }
}

export function unreachable(service: string, error: unknown): ServiceFailure {
  const text = error instanceof Error ? `${error.name} ${String(Reflect.get(error, 'code'))}` : '';
  return new ServiceFailure(/time.?out|timedout/i.test(text) ? `${service}超时没有应答` : `连不上${service}`, true);
}

export async function postJson(
  service: string,
  url: string,
  body: object,
  headers: Record<string, string> = {},
): Promise<Buffer> {
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(patience.ms),
    });
    const { ok, status } = response;
    if (!ok) throw new ServiceFailure(`${service}没有接受请求（HTTP ${status}）`, status >= 500 || status === 429);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    throw error instanceof ServiceFailure ? error : unreachable(service, error);
  }
}
