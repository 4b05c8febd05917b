import type { Row, Work } from '#platform/server';
import { Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { lockEnquiry } from '../enquiries/find-enquiry';
import type { addFamily, editFamily } from './contract';
import { carryToRecord, relativesOf } from './relatives';

type Saved = Promise<{ id: string }>;

async function refuseNamesake(work: Work, enquiryId: string, name?: string, ownId?: string): Promise<void> {
  if ((await relativesOf(work, enquiryId)).some((other) => other.name === name && other.id !== ownId))
    throw new Refusal(`已经登记了家属${name}`, 'name');
}

async function lockEnquiryOf(work: Work, relativeId: string): Promise<Row<'enquiry'>> {
  const enquiry = await lockEnquiry(work, (await work.get('enquiryRelative', relativeId)).enquiryId);
  if (enquiry.eldersUniqueNo) work.warn('这位长者已有档案，档案里的家属请到档案的“家属”里修改');
  return enquiry;
}

export async function addToFamily(work: Work, input: InputOf<typeof addFamily>): Saved {
  const { eldersUniqueNo } = await lockEnquiry(work, input.enquiryId);
  await refuseNamesake(work, input.enquiryId, input.name);
  const relative = await work.insert('enquiryRelative', input);
  if (eldersUniqueNo) await carryToRecord(work, eldersUniqueNo, relative);
  return { id: relative.id };
}

export async function changeRelative(
  work: Work,
  { id, version, ...changes }: Partial<InputOf<typeof editFamily>> & { id: string },
): Saved {
  const enquiry = await lockEnquiryOf(work, id);
  await refuseNamesake(work, enquiry.id, changes.name, id);
  await work.update('enquiryRelative', id, changes, version);
  return { id };
}

export async function removeRelative(work: Work, { id }: { id: string }): Promise<void> {
  const enquiry = await lockEnquiryOf(work, id);
  if ((await relativesOf(work, enquiry.id)).length === 1)
    throw new Refusal('这是这条咨询唯一的联系人，请先添加另一位家属');
  await work.remove('enquiryRelative', id);
}
