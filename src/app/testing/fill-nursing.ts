import { gradeSets, recordTasks, saveGradeSet, tasksOfShift } from '#domains/care/shared';
import { addTeam, registerPhone } from '#domains/staff/shared';
import type { TestStation } from './test-station';

export async function fillNursing(station: TestStation, mark: string): Promise<void> {
  const director = station.as('director');
  const beds = [{ bedId: await station.bed(`${mark}-101-1`) }];
  await director.call(addTeam, { name: mark, leaderId: station.as('carer').userId ?? '', members: [], beds });
  await director.call(registerPhone, { name: mark });
  await director.call(recordTasks, { tasks: (await director.call(tasksOfShift)).tasks, outcome: 'done' });
  for (const { gradeId, items } of (await director.call(gradeSets)).sets)
    await director.call(saveGradeSet, { gradeId, items });
}
