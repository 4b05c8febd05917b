import type { Work } from '#platform/server';
import { extensionPoint } from '#platform/shared';

export interface CodeSender {
  isReady(work: Work): Promise<boolean>;
  send(work: Work, mobile: string, code: string): Promise<void>;
}

export const codeSenders = extensionPoint<CodeSender>('code-senders');

export type RegistrationListener = (
  work: Work,
  user: { username: string; realname: string },
  approverIds: string[],
  page: string,
) => Promise<void>;

export const registrationListeners = extensionPoint<RegistrationListener>('registration-listeners');
