import { alarms } from '#domains/alarms/manifest';
import { assessments } from '#domains/assessments/manifest';
import { calls } from '#domains/calls/manifest';
import { care } from '#domains/care/manifest';
import { community } from '#domains/community/manifest';
import { devices } from '#domains/devices/manifest';
import { facility } from '#domains/facility/manifest';
import { families } from '#domains/families/manifest';
import { finance } from '#domains/finance/manifest';
import { flows } from '#domains/flows/manifest';
import { forms } from '#domains/forms/manifest';
import { homecare } from '#domains/homecare/manifest';
import { insight } from '#domains/insight/manifest';
import { journeys } from '#domains/journeys/manifest';
import { mall } from '#domains/mall/manifest';
import { meals } from '#domains/meals/manifest';
import { medical } from '#domains/medical/manifest';
import { medication } from '#domains/medication/manifest';
import { messages } from '#domains/messages/manifest';
import { meters } from '#domains/meters/manifest';
import { personnel } from '#domains/personnel/manifest';
import { monitor } from '#domains/monitor/manifest';
import { reception } from '#domains/reception/manifest';
import { reports } from '#domains/reports/manifest';
import { residents } from '#domains/residents/manifest';
import { staff } from '#domains/staff/manifest';
import { stock } from '#domains/stock/manifest';
import { system } from '#domains/system/manifest';
import { visits } from '#domains/visits/manifest';
import { vitals } from '#domains/vitals/manifest';
import { whereabouts } from '#domains/whereabouts/manifest';
import type { Domain } from '#platform/server';

/** Lowest layer first: a new station and the demo are built in this order. */
export const domains: Domain[] = [
  system,
  messages,
  facility,
  flows,
  residents,
  staff,
  personnel,
  finance,
  stock,
  alarms,
  assessments,
  medical,
  forms,
  meters,
  calls,
  care,
  medication,
  meals,
  mall,
  vitals,
  devices,
  whereabouts,
  homecare,
  community,
  visits,
  journeys,
  reception,
  reports,
  families,
  insight,
  monitor,
];
