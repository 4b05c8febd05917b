import { addRelative, relativesOf as relativesOnRecord } from '#domains/residents/server';
import type { Row, Work } from '#platform/server';

/** The contact first. */
export function relativesOf(work: Work, enquiryId: string): Promise<Row<'enquiryRelative'>[]> {
  return work.db.selectFrom('enquiryRelative').selectAll().where('enquiryId', '=', enquiryId).orderBy('id').execute();
}

/** An enquiry adds to what the record knows of a relative, and takes nothing away. */
export async function carryToRecord(
  work: Work,
  eldersUniqueNo: string,
  relative: Row<'enquiryRelative'>,
): Promise<void> {
  const { name, phone, relation, isGuardian, isPayer } = relative;
  const known = (await relativesOnRecord(work, eldersUniqueNo)).find((one) => one.name === name && one.phone === phone);
  await addRelative(work, {
    eldersUniqueNo,
    name,
    phone,
    relation: known && relation === 'other' ? known.relation : relation,
    isGuardian: known?.isGuardian || isGuardian,
    isPayer: known?.isPayer || isPayer,
  });
}
