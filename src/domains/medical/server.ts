export { diagnosesOf } from './diagnoses/diagnoses-of';
export { examinationsOf } from './examinations/examinations-of';
export { vaccinationRows } from './vaccines/vaccination-rows';
export { examinationRows } from './examinations/examination-rows';
export { weightListeners } from './examinations/weight-listeners';
export type { Weighing } from './examinations/weight-listeners';
