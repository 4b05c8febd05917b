import type { Registry } from '#platform/server';
import { BUILT_IN_ROLES, splitCsv } from '#platform/shared';
import type { RoleCode } from '#platform/shared';

const grantsByRegistry = new WeakMap<Registry, Map<string, ReadonlySet<string>>>();

export function permissionsOfRoles(registry: Registry, roleCodes: string): ReadonlySet<string> {
  const grants = grantsByRegistry.get(registry) ?? new Map<string, ReadonlySet<string>>();
  grantsByRegistry.set(registry, grants);
  let actions = grants.get(roleCodes);
  if (!actions) {
    const held = splitCsv(roleCodes);
    const granted = registry.permissions.filter(({ roles }) =>
      ['director', ...roles].some((role) => held.includes(role)),
    );
    actions = new Set(granted.map(({ action }) => action));
    grants.set(roleCodes, actions);
  }
  return actions;
}

export function roleNames(roleCodes: string): string[] {
  return splitCsv(roleCodes).map((code) => BUILT_IN_ROLES[code as RoleCode]);
}
