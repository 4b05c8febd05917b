import { registryOf } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { extensionPoint } from '#platform/shared';

export interface Weighing {
  eldersUniqueNo: string;
  day: string;
  kg: number;
}

/** Told when an examination's weight is entered, corrected or taken back, so that nobody types it again. */
export const weightListeners =
  extensionPoint<(work: Work, before: Weighing | null, after: Weighing | null) => Promise<void>>('weight-listeners');

type Examination = Row<'medicalAssessment'> | null;

const weighingOf = (exam: Examination): Weighing | null =>
  exam?.weightKg ? { eldersUniqueNo: exam.eldersUniqueNo, day: exam.examinedOn, kg: Number(exam.weightKg) } : null;

export async function tellWeight(work: Work, was: Examination, is: Examination): Promise<void> {
  const [before, after] = [weighingOf(was), weighingOf(is)];
  if (before?.day === after?.day && before?.kg === after?.kg) return;
  for (const listener of weightListeners.from(registryOf(work).extensions)) await listener(work, before, after);
}
