export { demoUsername, findDemoStation, startDemo } from './demo/demo-station';
export { demoSteps, pickFrom, scatter } from './demo/demo-steps';
export type { DemoStep } from './demo/demo-steps';
export { generatePassword, hashPassword } from './sign-in/passwords';
export { authenticate, openSession } from './sign-in/sessions';
export { ensureAdmin, resetToGeneratedPassword } from './stations/first-start';
export { createStation, ensureFirstStation, listStations, UNNAMED_STATION } from './stations/stations';
export { createAccount } from './users/accounts';
export { staffNames } from './users/staff-names';
