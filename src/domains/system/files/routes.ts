import { fileUses, listRoutes } from '#platform/server';
import type { Route } from '#platform/server';
import { memberRows } from '../users/member-rows';
import { fileList } from './contract';

export const fileRoutes: Route[] = listRoutes(
  fileList,
  ({ db }) => db.selectFrom('storedFile').selectAll(),
  async (work, files) => {
    const members = await memberRows(work, 'everyone').where('avatar', 'is not', null).execute();
    const uses = [
      ...(await fileUses(
        work,
        files.map(({ path }) => path),
      )),
      ...members.map(({ avatar, realname }) => ({ path: avatar, text: `${realname}的头像` })),
    ];
    return files.map((file) => ({
      ...file,
      usedBy: [...new Set(uses.flatMap(({ path, text }) => (path === file.path ? text : [])))].join('、') || null,
    }));
  },
);
