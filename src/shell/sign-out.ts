import { logout } from '#domains/system/shared';
import { dropToken, request } from '#platform/web';

/** Goes ahead even when the server cannot be told. */
export async function signOut(): Promise<void> {
  const told = request(logout).catch(() => null);
  dropToken();
  await told;
  location.assign('/');
}
