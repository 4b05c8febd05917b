export { AllergyList } from './allergies/AllergyList';
export { ElderPhoto, GradeTag, nameCell, WHO } from './elders/elder-parts';
export { ElderField, STAYING } from './elders/ElderField';
export { ElderPicker } from './elders/ElderPicker';
export { cardOf, PersonFields } from './elders/PersonFields';
export { LeaveDialog, ReturnDialog } from './leaves/LeaveDialogs';
export { BedPicker } from './occupancy/BedPicker';
export { isCalled, useFloor } from './occupancy/use-floor';
export { recordTabs } from './record-tabs';
