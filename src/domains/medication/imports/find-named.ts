import { elderDetails } from '#domains/residents/server';
import type { Row, Work } from '#platform/server';
import { Refusal } from '#platform/shared';

const squeezed = (text: string): string => text.normalize('NFKC').replace(/\s/g, '').toLowerCase();

interface Named {
  eldersName: string;
  eldersUniqueNo: string | null;
  bed: string | null;
}

/** The one resident whom a row means. Whatever else the row gives must agree: a guess could medicate a stranger. */
export async function findNamedResident(work: Work, { eldersName, eldersUniqueNo, bed }: Named): Promise<string> {
  const namesakes = await elderDetails(work)
    .where('elder.eldersName', 'in', [eldersName, eldersName.replace(/\s/g, '')])
    .execute();
  const staying = namesakes.filter(({ state }) => state === 'present' || state === 'away' || state === 'expected');
  if (staying.length === 0) throw new Refusal(`没有叫「${eldersName}」的在住长者，请先办理入住或导入花名册`);
  const [found, other] = staying.filter(
    (elder) =>
      (!eldersUniqueNo || elder.eldersUniqueNo === eldersUniqueNo.toUpperCase()) &&
      (!bed || `-${squeezed(elder.bed ?? '')}`.endsWith(`-${squeezed(bed).replace(/床$/, '')}`)),
  );
  if (found && !other) return found.eldersUniqueNo;
  const known = staying.map((elder) => `${elder.eldersUniqueNo}（${elder.bed ?? '待入住'}）`).join('、');
  throw new Refusal(
    `${found ? '有同名的长者，请填写编号或床位' : '编号或床位与档案不符'}。在住的${eldersName}：${known}`,
  );
}

export async function findNamedDrug(work: Work, name: string, strength: string | null): Promise<Row<'drug'>> {
  const named = await work.db
    .selectFrom('drug')
    .selectAll()
    .where('name', 'in', [name, name.replace(/\s/g, '')])
    .execute();
  if (named.length === 0) throw new Refusal(`药品目录里没有「${name}」，请先添加或导入药品`);
  const [found, other] = named.filter((drug) => !strength || squeezed(drug.strength) === squeezed(strength));
  if (found && !other) return found;
  throw new Refusal(`请写明「${name}」的规格，目录里有：${named.map((drug) => drug.strength).join('、')}`);
}
