import { call } from './call';
import type { Call, NoFields } from './call';
import { editable } from './field';
import type { Fields, Values } from './field';
import { rowSchema } from './field-kinds';
import type { Permission } from './permission';

export interface Settings<F extends Fields = Fields> {
  key: string;
  title: string;
  /** Each has a default, which holds until the station saves its own value. */
  fields: F;
  read: Call<NoFields, Values<F>>;
  save: Call<Fields, Values<F>>;
}

/** Rules that differ from one station to the next. */
export function stationSettings<F extends Fields>(
  base: string,
  { key, title, permission, fields }: { key: string; title: string; permission: Permission; fields: F },
): Settings<F> {
  const result = rowSchema(fields);
  return {
    key,
    title,
    fields,
    read: call.get(`${base}/query`, { title: `查看${title}`, permission, result }),
    save: call.put(`${base}/edit`, { title: `修改${title}`, permission, fields: editable(fields), result }),
  };
}
