import type { ReactNode } from 'react';
import { alarms } from '#domains/alarms/web-manifest';
import { assessments } from '#domains/assessments/web-manifest';
import { calls } from '#domains/calls/web-manifest';
import { care } from '#domains/care/web-manifest';
import { community } from '#domains/community/web-manifest';
import { devices } from '#domains/devices/web-manifest';
import { facility } from '#domains/facility/web-manifest';
import { families } from '#domains/families/web-manifest';
import { finance } from '#domains/finance/web-manifest';
import { flows } from '#domains/flows/web-manifest';
import { forms } from '#domains/forms/web-manifest';
import { homecare } from '#domains/homecare/web-manifest';
import { insight } from '#domains/insight/web-manifest';
import { journeys } from '#domains/journeys/web-manifest';
import { mall } from '#domains/mall/web-manifest';
import { meals } from '#domains/meals/web-manifest';
import { medical } from '#domains/medical/web-manifest';
import { medication } from '#domains/medication/web-manifest';
import { messages } from '#domains/messages/web-manifest';
import { meters } from '#domains/meters/web-manifest';
import { personnel } from '#domains/personnel/web-manifest';
import { monitor } from '#domains/monitor/web-manifest';
import { reception } from '#domains/reception/web-manifest';
import { reports } from '#domains/reports/web-manifest';
import { residents } from '#domains/residents/web-manifest';
import { staff } from '#domains/staff/web-manifest';
import { stock } from '#domains/stock/web-manifest';
import { system } from '#domains/system/web-manifest';
import { visits } from '#domains/visits/web-manifest';
import { vitals } from '#domains/vitals/web-manifest';
import { whereabouts } from '#domains/whereabouts/web-manifest';
import { Console } from '../../shell/Console';
import { offline } from './offline';

/** The record's tabs and the phone's shortcuts come in this order. */
const domains = [
  offline,
  system,
  messages,
  facility,
  flows,
  forms,
  residents,
  staff,
  personnel,
  medical,
  assessments,
  care,
  medication,
  meals,
  mall,
  homecare,
  community,
  visits,
  vitals,
  devices,
  whereabouts,
  alarms,
  calls,
  finance,
  meters,
  stock,
  journeys,
  reception,
  reports,
  families,
  insight,
  monitor,
];

export default function AppConsole(): ReactNode {
  return <Console domains={domains} />;
}
