import { beforeAll, describe, expect, inject, test } from 'vitest';
import { alarmList } from '#domains/alarms/shared';
import { assessmentList, scheduleList } from '#domains/assessments/shared';
import { planList, tasksOfDay, tasksOfShift } from '#domains/care/shared';
import { noticeList } from '#domains/families/shared';
import {
  accountList,
  monthEndList,
  monthEndSummary,
  moneyRequestList,
  receiptList,
  settlementList,
} from '#domains/finance/shared';
import { approvalList } from '#domains/flows/shared';
import { followUpList, visitList } from '#domains/homecare/shared';
import { vaccinationList } from '#domains/medical/shared';
import { enquiryList, trialList } from '#domains/reception/shared';
import { bedMap, elderList, leaveList, requestList } from '#domains/residents/shared';
import { batchList, documents, onHandList } from '#domains/stock/shared';
import { feedbackList, visitorList } from '#domains/visits/shared';
import { addDays, addMonths, dayOf, monthOf } from '#platform/shared';
import { findFaults, useServer } from '#testing';
import { homeSummary } from './contract';

const rows = async (user, list, filter) => (await user.call(list, { ...filter, pageSize: 1000 })).records;
const count = (list) => async (user, filter) => (await user.call(list, filter)).total;
const sum = (list, fen) => async (user, filter) =>
  (await rows(user, list, filter)).reduce((total, row) => total + fen(row), 0);

/** What each screen shows when it is opened with a figure's link. */
const SHOWN = {
  '/flows/approvals': (user) => count(approvalList)(user, { box: 'waiting' }),
  '/safety/alarms': count(alarmList),
  '/care/today': async (user) => (await user.call(tasksOfShift)).tasks.filter((task) => !task.outcome).length,
  '/assessments/schedule': count(scheduleList),
  '/assessments/ability': (user, filter) => count(assessmentList)(user, { ...filter, category: 'ability' }),
  '/care/plans': count(planList),
  '/facility/bed-map': async (user, { state }) =>
    (await user.call(bedMap)).filter((bed) => (state ? bed.state === state : bed.resident)).length,
  '/elders/enquiries': count(enquiryList),
  '/elders/trials': count(trialList),
  '/elders/leaves': count(leaveList),
  '/elders/requests': count(requestList),
  '/elders/vaccines': count(vaccinationList),
  '/elders/records': count(elderList),
  '/elders/contracts': async (user, filter) =>
    (await user.http('GET', '/elders/contract/list', filter)).json().result.total,
  '/elders/check-out': count(settlementList),
  '/elders/check-in': async (user) => (await user.http('GET', '/elders/admission/drafts')).json().result.length,
  '/finance/accounts': sum(accountList, (account) => -account.balanceFen),
  '/finance/payments': sum(receiptList, (receipt) => receipt.amountFen),
  '/finance/bills': count(monthEndList),
  '/finance/refunds': count(moneyRequestList),
  '/home-care/visits': count(visitList),
  '/home-care/followUps': count(followUpList),
  '/front-desk/visitors': count(visitorList),
  '/front-desk/feedback': count(feedbackList),
  '/information/family-notices': count(noticeList),
  '/stock/on-hand': (user, filter) => count(filter.state ? batchList : onHandList)(user, filter),
  '/stock/outputs': count(documents.output.list),
};

// The turn of the year tests the calendar, not the database, and a demo takes a while to build.
const MOMENTS = inject('postgresUrl') ? ['2026-05-15 14:30:00'] : ['2026-05-15 14:30:00', '2027-01-01 00:05:00'];

describe.each(MOMENTS)('the demo station at %s', (now) => {
  const server = useServer(now);
  const users = {};

  beforeAll(async () => {
    const host = (await server.newStation()).as('director');
    const job = await host.finished((await host.http('POST', '/sys/demo/prepare')).json().result);
    if (job.error) throw new Error(job.error);
    for (const role of ['director', 'nurse', 'carer', 'cashier', 'reception', 'storekeeper'])
      users[role] = server.client((await host.http('POST', '/sys/demo/enter', { role })).json().result.token);
  }, 300_000);

  test('has 122 residents, three months of bills, and ledgers that add up', async () => {
    const { director } = users;
    expect((await director.call(elderList, { state: 'present,away' })).total).toBe(122);
    for (const monthsAgo of [1, 2, 3]) {
      const summary = await director.call(monthEndSummary, { month: addMonths(monthOf(now), -monthsAgo) });
      expect(summary.draftCount).toBe(0);
      expect(summary.issuedCount).toBeGreaterThan(100);
    }
    expect(await findFaults(server.runtime)).toEqual([]);
  });

  test('has three days of care, with nothing recorded in the future or in conflict', async () => {
    for (const daysAgo of [0, 1, 2]) {
      const { tasks } = await users.carer.call(tasksOfDay, { date: addDays(dayOf(now), -daysAgo) });
      const past = tasks.filter((task) => task.dueAt < now);
      expect(tasks.length).toBeGreaterThan(300);
      expect(past.filter((task) => task.outcome).length).toBeGreaterThanOrEqual(0.7 * past.length);
      expect(tasks.filter((task) => task.conflict || task.recordedAt > now)).toEqual([]);
    }
    expect((await users.cashier.call(receiptList, { createTime_begin: now.replace(/00$/, '01') })).total).toBe(0);
  });

  test.each([
    ['director', ['照护', '审批', '长者与床位', '财务', '物资', '居家']],
    ['nurse', ['照护', '长者与床位']],
    ['carer', ['照护', '长者与床位']],
    ['cashier', ['长者与床位', '财务', '物资']],
    ['storekeeper', ['物资']],
    ['reception', ['长者与床位', '财务', '居家']],
  ])('each figure on the %s’s home page is what its link shows', async (role, titles) => {
    const { sections } = await users[role].call(homeSummary);
    expect(sections.map((section) => section.title)).toEqual(titles);
    for (const { title, link, value } of sections.flatMap((section) => section.figures)) {
      const [path, query] = link.split('?');
      const shown = await SHOWN[path](users[role], Object.fromEntries(new URLSearchParams(query)));
      expect([title, value]).toEqual([title, shown]);
    }
  });
});
