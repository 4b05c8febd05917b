import type { Registry } from '#platform/server';
import type { Permission, Screen } from '#platform/shared';

const subjectOf = ({ action }: Permission): string | undefined => action.split(':')[0];

function sharedDepth(a: string, b: string): number {
  const [left, right] = [a.split('/').slice(1), b.split('/').slice(1)];
  const differs = left.findIndex((part, index) => part !== right[index]);
  return differs < 0 ? left.length : differs;
}

/**
 * The screen under which the role editor shows a permission: the one about the same subject, or else
 * the one whose calls lie nearest to its own. None when it serves every screen alike.
 */
export function screenOfButton(
  { routes, domains }: Registry,
  screens: Screen[],
  button: Permission,
): Screen | undefined {
  const pathsOf = (guard: Permission): string[] =>
    routes.flatMap(({ call }) => (call.permission === guard ? call.path : []));
  if (domains.find(({ name }) => name === 'platform')?.permissions?.includes(button)) return undefined;
  const ownPaths = pathsOf(button);
  const home = domains.find((domain) => domain.routes?.some(({ call }) => call.permission === button));

  function nearness(screen: Screen): number {
    const { permission } = screen;
    if (typeof permission === 'string' || permission.adminOnly !== button.adminOnly) return 0;
    const depths = pathsOf(permission).flatMap((path) => ownPaths.map((own) => sharedDepth(path, own)));
    const depth = Math.max(0, ...depths);
    const sameSubject = subjectOf(permission) === subjectOf(button);
    // Every call of this domain starts with /sys, so that says nothing.
    if (!sameSubject && depth < (ownPaths[0]?.startsWith('/sys/') ? 2 : 1)) return 0;
    return (sameSubject ? 100 : 0) + depth * 2 + (home?.screens?.includes(screen) ? 1 : 0);
  }
  const scores = screens.map(nearness);
  const best = Math.max(...scores);
  return best > 0 ? screens[scores.indexOf(best)] : undefined;
}
