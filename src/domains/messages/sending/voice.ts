import { createRequire } from 'node:module';
import type { Values } from '#platform/shared';
import type { voiceConfig } from './config';
import { patience, ServiceFailure, unreachable } from './service-failure';

type Sdk = typeof import('@alicloud/openapi-core');

const REASONS: Record<string, string> = {
  'isv.AMOUNT_NOT_ENOUGH': '账户余额不足',
  'isv.BUSINESS_LIMIT_CONTROL': '给这个号码打得太频繁',
  'isv.MOBILE_NUMBER_ILLEGAL': '被叫号码不对',
  'isv.DISPLAY_NUMBER_ILLEGAL': '主叫号码不对',
  'isv.TTS_TEMPLATE_ILLEGAL': '语音模板不存在或未通过审核',
  'InvalidAccessKeyId.NotFound': 'AccessKey ID 不存在',
  SignatureDoesNotMatch: 'AccessKey Secret 不对',
};

function refused(code: string): ServiceFailure {
  const passing = code.startsWith('isp.') || code === 'isv.BUSINESS_LIMIT_CONTROL';
  return new ServiceFailure(`阿里云没有拨出：${REASONS[code] ?? '请按错误码查阅阿里云文档'}（${code}）`, passing);
}

/** The first mobile, or landline with its area code, in what someone typed as a phone. */
export const dialableIn = (text: string | null): string | undefined =>
  /(?<!\d)(?:86)?(1[3-9]\d{9}|0\d{9,11})(?!\d)/.exec(text?.replace(/(?<=\d)[ -](?=\d)/g, '') ?? '')?.[1];

/** Rings the number, and reads out the approved template with `text` as its one variable. */
export async function placeVoiceCall(
  config: Values<typeof voiceConfig.fields>,
  number: string,
  text: string,
): Promise<void> {
  // A home without voice calls never loads it.
  const { default: Client, $OpenApiUtil } = createRequire(import.meta.url)('@alicloud/openapi-core') as Sdk;
  const { host, protocol } = new URL(config.endpoint);
  const client = new Client(
    new $OpenApiUtil.Config({
      accessKeyId: config.accessKey,
      accessKeySecret: config.accessKeySecret,
      endpoint: host,
      protocol: protocol.slice(0, -1),
      connectTimeout: patience.ms,
      readTimeout: patience.ms,
    }),
  );
  const action = new $OpenApiUtil.Params({
    action: 'SingleCallByTts',
    version: '2017-05-25',
    protocol: 'HTTPS',
    pathname: '/',
    method: 'POST',
    authType: 'AK',
    style: 'RPC',
    reqBodyType: 'formData',
    bodyType: 'json',
  });
  const query = {
    CalledNumber: number,
    TtsCode: config.ttsCode,
    TtsParam: JSON.stringify({ what: text }),
    PlayTimes: '3',
    ...(config.callerNumber && { CalledShowNumber: config.callerNumber }),
  };
  const { body } = (await client
    .callApi(action, new $OpenApiUtil.OpenApiRequest({ query }), {} as Parameters<typeof client.callApi>[2])
    .catch((error: { statusCode?: number; code?: string }) => {
      throw error.statusCode && error.statusCode < 500
        ? refused(error.code ?? '')
        : unreachable('阿里云语音服务', error);
    })) as { body?: { Code?: string } };
  if (body?.Code !== 'OK') throw refused(body?.Code ?? '');
}
