import { parseArgs } from 'node:util';
import { resetToGeneratedPassword } from '#domains/system/server';
import { findFaults } from '../server/find-faults';
import { DATA_FLAG, withExistingData } from './settings';

export async function check(args: string[]): Promise<number> {
  const { values: flags } = parseArgs({ args, options: DATA_FLAG });
  const faults = await withExistingData(flags.data, findFaults);
  console.log(
    faults.length === 0 ? '检查通过：数据库完好，各项账目相符' : [...faults, `共 ${faults.length} 个问题`].join('\n'),
  );
  return faults.length === 0 ? 0 : 1;
}

export async function resetPassword(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: DATA_FLAG, allowPositionals: true });
  const [username = 'admin'] = positionals;
  const password = await withExistingData(flags.data, (runtime) => resetToGeneratedPassword(runtime, username));
  console.log(`账号：${username}\n新密码：${password}\n（只显示这一次，登录后须修改）`);
  return 0;
}
