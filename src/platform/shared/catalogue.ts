import { z } from 'zod';
import { call } from './call';
import type { Call } from './call';
import { editable } from './field';
import type { Fields, Reference, Values } from './field';
import { field, rowSchema } from './field-kinds';
import { importCall } from './import-call';
import type { ImportCall } from './import-call';
import { listCall } from './list-call';
import type { ListCall } from './list-call';
import { permission } from './permission';
import type { Permission, RoleCode } from './permission';

export const optionsSchema = z.array(z.object({ value: z.string(), text: z.string() }));
export type Option = z.output<typeof optionsSchema>[number];

const bookkeeping = {
  version: field.integer('版本', { show: 'internal' }),
  createBy: field.text('创建账号', { show: 'internal' }),
  createTime: field.moment('创建时间', { show: 'optional' }),
  updateBy: field.text('修改账号', { show: 'internal' }).optional(),
  updateTime: field.moment('修改时间', { show: 'optional' }).optional(),
};

interface CatalogueOptions<F extends Fields> {
  title: string;
  table: string;
  fields: F;
  /** The fields that together tell one row from another. `name` by default. */
  identity?: readonly (keyof F & string)[];
  viewers?: readonly RoleCode[];
  editors?: readonly RoleCode[];
}

export interface Catalogue<F extends Fields = Fields> {
  title: string;
  table: string;
  fields: F;
  identity: readonly string[];
  reference: Reference;
  canView: Permission;
  canEdit: Permission;
  list: ListCall<F & typeof bookkeeping>;
  import: ImportCall<F>;
  options: Call<Fields, Option[]>;
  byId: Call<Fields, Values<F> & { id: string }>;
  add: Call<F, Values<F> & { id: string }>;
  edit: Call<Fields, Values<F> & { id: string }>;
  remove: Call<Fields, null>;
  removeMany: Call<Fields, null>;
}

/** A table of reference data with no rules of its own: every standard call from one declaration. */
export function catalogue<F extends Fields>(base: string, options: CatalogueOptions<F>): Catalogue<F> {
  const { title, table, fields, identity = ['name'], viewers = [], editors = [] } = options;
  const canView = permission(`${table}:view`, `查看${title}`, [...viewers, ...editors]);
  const canEdit = permission(`${table}:edit`, `维护${title}`, editors);
  const id = field.id(table, title);
  const row = rowSchema({ id, ...fields }) as z.ZodType<Values<F> & { id: string }>;
  const changeable = Object.fromEntries(Object.entries(fields).filter(([, { spec }]) => !spec.fixed));
  const removal = { permission: canEdit, result: z.null() };
  return {
    title,
    table,
    fields,
    identity,
    canView,
    canEdit,
    reference: { table, key: 'id', optionsPath: `${base}/options` },
    list: listCall(base, {
      title,
      permission: canView,
      columns: { ...fields, ...bookkeeping },
      sort: { column: 'createTime', order: 'asc' },
    }),
    import: importCall(base, { title, permission: canEdit, columns: fields }),
    options: call.get(`${base}/options`, { title: `${title}选项`, permission: 'signedIn', result: optionsSchema }),
    byId: call.get(`${base}/queryById`, { title: `查看${title}`, permission: canView, fields: { id }, result: row }),
    add: call.post(`${base}/add`, { title: `新增${title}`, permission: canEdit, fields, result: row }),
    edit: call.put(`${base}/edit`, {
      title: `修改${title}`,
      permission: canEdit,
      fields: { id, version: field.version(), ...editable(changeable) },
      result: row,
    }),
    remove: call.delete(`${base}/delete`, { ...removal, title: `删除${title}`, fields: { id } }),
    removeMany: call.delete(`${base}/deleteBatch`, {
      ...removal,
      title: `批量删除${title}`,
      fields: { ids: field.longText('要删除的行', { max: 8000 }) },
    }),
  };
}
