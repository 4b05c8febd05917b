export type Access = 'use' | 'readOnly' | 'hidden';

interface Grant {
  action: string;
  /** 1: hidden unless granted. 2: read-only unless granted. */
  type: string;
  /** 0 turns the restriction off for everyone. */
  status?: string;
}

/** What the menu call's two lists mean for the control that an action guards. */
export function accessFrom({
  auth,
  allAuth,
}: {
  auth: readonly Grant[];
  allAuth: readonly Grant[];
}): (action: string) => Access {
  const usable = new Set([...auth, ...allAuth.filter(({ status }) => status === '0')].map(({ action }) => action));
  const shown = new Set(allAuth.filter(({ type }) => type === '2').map(({ action }) => action));
  return (action) => (usable.has(action) ? 'use' : shown.has(action) ? 'readOnly' : 'hidden');
}
