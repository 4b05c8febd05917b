import { route } from '#platform/server';
import type { Route } from '#platform/server';
import { dischargeElder, previewDischarge } from './contract';
import { discharge, rehearseDischarge } from './discharge';

export const dischargeRoutes: Route[] = [route(dischargeElder, discharge), route(previewDischarge, rehearseDischarge)];
