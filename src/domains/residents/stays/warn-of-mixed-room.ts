import type { Row, Work } from '#platform/server';
import { residentsOn } from '../occupancy/residents-on';

/** For a sex that is recorded only after the bed was given. It is already so, and so only warns. */
export async function warnOfMixedRoom(work: Work, { eldersUniqueNo, sex, spouseNo }: Row<'elder'>): Promise<void> {
  const housed = (await residentsOn(work, work.today)).filter(({ stay }) => stay.checkOutDate !== work.today);
  const room = housed.find(({ resident }) => resident.eldersUniqueNo === eldersUniqueNo)?.place;
  const other = housed.find(
    ({ resident, place }) =>
      place.roomId === room?.roomId &&
      sex &&
      resident.sex &&
      resident.sex !== sex &&
      resident.eldersUniqueNo !== spouseNo,
  );
  if (other) work.warn(`${other.place.roomName} 室现在是男女同住（${other.resident.eldersName}），请核实或换床`);
}
