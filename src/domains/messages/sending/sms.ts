import { createRequire } from 'node:module';
import type { Values } from '#platform/shared';
import type { smsConfig } from './config';
import { patience, ServiceFailure, unreachable } from './service-failure';

type Sdk = typeof import('@alicloud/dysmsapi20170525');
type ClientConfig = ConstructorParameters<Sdk['default']>[0];

const REASONS: Record<string, string> = {
  'isv.AMOUNT_NOT_ENOUGH': '账户余额不足',
  'isv.BUSINESS_LIMIT_CONTROL': '给这个号码发得太频繁',
  'isv.MOBILE_NUMBER_ILLEGAL': '手机号不对',
  'isv.SMS_SIGNATURE_ILLEGAL': '短信签名不存在或未通过审核',
  'isv.SMS_TEMPLATE_ILLEGAL': '模板不存在或未通过审核',
  'isv.TEMPLATE_MISSING_PARAMETERS': '模板里有本系统没有提供的变量',
  'InvalidAccessKeyId.NotFound': 'AccessKey ID 不存在',
  SignatureDoesNotMatch: 'AccessKey Secret 不对',
};

function refused(code: string): ServiceFailure {
  const passing = code.startsWith('isp.') || code === 'isv.BUSINESS_LIMIT_CONTROL';
  return new ServiceFailure(`阿里云没有发送：${REASONS[code] ?? '请按错误码查阅阿里云文档'}（${code}）`, passing);
}

/** The first mobile number in what someone typed as a phone. */
export const mobileIn = (text: string | null): string | undefined =>
  /(?<!\d)(?:86)?(1[3-9]\d{9})(?!\d)/.exec(text?.replace(/(?<=\d{3})[ -](?=\d{4}(?!\d))/g, '') ?? '')?.[1];

export async function sendSms(
  config: Values<typeof smsConfig.fields>,
  mobile: string,
  templateCode: string,
  values: Record<string, string>,
): Promise<void> {
  // It takes 28 MB of memory, so a home without SMS never loads it.
  const sdk = createRequire(import.meta.url)('@alicloud/dysmsapi20170525') as Sdk;
  const { host, protocol } = new URL(config.endpoint);
  const client = new sdk.default({
    accessKeyId: config.accessKey,
    accessKeySecret: config.accessKeySecret,
    endpoint: host,
    protocol: protocol.slice(0, -1),
    connectTimeout: patience.ms,
    readTimeout: patience.ms,
  } as ClientConfig);
  const request = new sdk.SendSmsRequest({
    phoneNumbers: mobile,
    signName: config.signName,
    templateCode,
    templateParam: JSON.stringify(values),
  });
  const { body } = await client.sendSms(request).catch((error: { statusCode?: number; code?: string }) => {
    throw error.statusCode && error.statusCode < 500 ? refused(error.code ?? '') : unreachable('阿里云短信服务', error);
  });
  if (body?.code !== 'OK') throw refused(body?.code ?? '');
}
