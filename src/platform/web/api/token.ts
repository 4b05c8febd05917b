import { forgetCopies } from '../offline/copies';

const TOKEN = 'yiyang.token';
const OWN_TOKEN = 'yiyang.ownToken';

export const storedToken = (): string | null => localStorage.getItem(TOKEN);

export function storeToken(token: string): void {
  forgetCopies();
  localStorage.setItem(TOKEN, token);
}

/** Signs in as someone else (a demo user), and remembers the way back. */
export function borrowToken(token: string): void {
  localStorage.setItem(OWN_TOKEN, localStorage.getItem(OWN_TOKEN) ?? storedToken() ?? '');
  storeToken(token);
}

export const isTokenBorrowed = (): boolean => Boolean(localStorage.getItem(OWN_TOKEN));

/** Forgets the current token. After a borrowed one, the user's own is current again. */
export function dropToken(): void {
  const own = localStorage.getItem(OWN_TOKEN);
  forgetCopies();
  localStorage.removeItem(OWN_TOKEN);
  if (own) storeToken(own);
  else localStorage.removeItem(TOKEN);
}

/** Tabs share the token, so one that was opened as another user must start again. */
export function onTokenChangedElsewhere(listener: () => void): void {
  addEventListener('storage', (event) => event.key === TOKEN && listener());
}
