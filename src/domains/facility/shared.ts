export { beds } from './beds/contract';
export { buildingTitle, floorTitle, shortBuildingName } from './place-names';
export { screens as facilityScreens } from './screens';
