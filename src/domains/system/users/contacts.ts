import type { Work } from '#platform/server';
import { staffNames } from './staff-names';

export interface Contact {
  id: string;
  realname: string;
  phone: string | null;
  email: string | null;
}

/** Those of these users who work in this station today, and the caller. */
export async function contactsOf(work: Work, userIds: readonly string[]): Promise<Contact[]> {
  if (userIds.length === 0) return [];
  const staff = (await staffNames(work)).filter(({ value }) => userIds.includes(value));
  return staff.map(({ value, text }) => ({ id: value, realname: text, phone: null, email: null }));
}
