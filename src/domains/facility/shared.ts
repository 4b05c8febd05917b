export { beds } from './beds/contract';
export { buildingTitle, floorTitle, shortBuildingName } from './place-names';
export { rooms } from './rooms/contract';
export { screens as facilityScreens } from './screens';
