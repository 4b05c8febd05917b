export { diagnosesOf } from './diagnoses/diagnoses-of';
export { examinationsOf } from './examinations/examinations-of';
export { vaccinationRows } from './vaccines/vaccination-rows';
