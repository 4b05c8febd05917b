import { contactsOf, readService } from '#domains/system/server';
import { defer } from '#platform/server';
import type { NewRow, Row, Work } from '#platform/server';
import { mapValues, splitCsv } from '#platform/shared';
import { notifyUsers } from '../announcements/release';
import { fillIn } from '../templates/template';
import type { MessageTemplate, ValuesFor } from '../templates/template';
import { dingtalkConfig, voiceConfig, wecomConfig } from './config';
import type { Channel } from './contract';
import { deliverMessage, senderFor } from './deliver';

export const HIDDEN = '********';

type Address = string | { address: string; name: string };

export interface Recipients {
  /** Staff get it in the app, and in the other ways that the station chose for this template. */
  userIds?: readonly string[];
  phones?: readonly Address[];
  emails?: readonly Address[];
  /** Rung and told `saying`, where voice calls are configured. */
  ring?: { phones: readonly Address[]; saying: string };
  /** The station's group robots, where it has any. */
  robots?: boolean;
  /** The page where a member of staff deals with it. */
  page?: string;
  /** The record that it is about. */
  about?: { type: string; id: string };
  /** Variables that only an SMS carries. The log shows stars in their place. */
  secret?: readonly string[];
}

type Target = Pick<NewRow<'message'>, 'channel' | 'address' | 'recipient'>;

function targetsOf(channel: Channel, addresses: readonly Address[]): Target[] {
  const named = addresses.map((entry) => (typeof entry === 'string' ? { address: entry, name: null } : entry));
  const unique = new Map(named.map(({ address, name }) => [address, { channel, address, recipient: name }]));
  return [...unique.values()];
}

async function robotsOf(work: Work): Promise<Target[]> {
  const targets: Target[] = [];
  if (await readService(work, wecomConfig)) targets.push({ channel: 'wecom' });
  if (await readService(work, dingtalkConfig)) targets.push({ channel: 'dingtalk' });
  return targets;
}

export const canPlaceVoiceCalls = async (work: Work): Promise<boolean> => Boolean(await readService(work, voiceConfig));

/** Logs one outgoing message, and sends it once the transaction has committed. */
export async function queueMessage(
  work: Work,
  message: Omit<NewRow<'message'>, 'state' | 'tries'>,
  secrets?: Record<string, string>,
): Promise<Row<'message'>> {
  const sender = await senderFor(work, { address: null, providerInput: null, ...message });
  if (typeof sender === 'string')
    return work.insert('message', { ...message, tries: 0, state: 'unsent', problem: sender });
  const row = await work.insert('message', { ...message, tries: 0, state: 'waiting' });
  await defer(work, deliverMessage, { id: row.id, secrets });
  return row;
}

/** Gives the log's rows. One that cannot be sent, such as SMS that is not configured, is `unsent` with its `problem`. */
export async function sendMessage<Body extends string>(
  work: Work,
  template: MessageTemplate<Body>,
  given: ValuesFor<Body>,
  to: Recipients,
): Promise<Row<'message'>[]> {
  const { code: templateCode, title, priority = 'L' } = template;
  const own = await work.db
    .selectFrom('messageTemplate')
    .selectAll()
    .where('code', '=', templateCode)
    .executeTakeFirst();
  const plain = mapValues<string | number, string>(given, String);
  const values = mapValues(plain, (value, name) => (to.secret?.includes(name) ? HIDDEN : value));
  const secrets = to.secret && Object.fromEntries(to.secret.map((name) => [name, plain[name] ?? '']));
  const common = { templateCode, title, content: fillIn(own?.body ?? template.body, values) };
  const staff = await contactsOf(work, to.userIds ?? []);
  const alsoBy = staff.length > 0 ? splitCsv(own?.alsoBy) : [];
  const ofStaff = (way: string, key: 'phone' | 'email'): Address[] =>
    staff.flatMap(({ [key]: address, realname: name }) => (address && alsoBy.includes(way) ? { address, name } : []));

  const rows: Row<'message'>[] = [];
  if (staff.length > 0) {
    await notifyUsers(
      work,
      staff.map(({ id }) => id),
      { title, text: common.content, priority, page: to.page, about: to.about },
    );
    const recipient = staff
      .map(({ realname }) => realname)
      .join('、')
      .slice(0, 2000);
    rows.push(
      await work.insert('message', { ...common, channel: 'app', recipient, state: 'sent', tries: 1, sentAt: work.now }),
    );
  }
  const targets = [
    ...targetsOf('sms', [...(to.phones ?? []), ...ofStaff('sms', 'phone')]),
    ...targetsOf('email', [...(to.emails ?? []), ...ofStaff('email', 'email')]),
    ...(to.ring?.phones.length && (await canPlaceVoiceCalls(work)) ? targetsOf('voice', to.ring.phones) : []),
    ...(to.robots || alsoBy.includes('robots') ? await robotsOf(work) : []),
  ];
  for (const target of targets) {
    const input = target.channel === 'voice' ? to.ring?.saying : target.channel === 'sms' && values;
    const providerInput = input ? JSON.stringify(input) : null;
    rows.push(await queueMessage(work, { ...common, ...target, providerInput }, secrets));
  }
  return rows;
}
