import { amendAlarm } from '#domains/alarms/server';
import { keepUpload, readSettings, route, stagedRoute } from '#platform/server';
import type { Route, Row, Runner, Work } from '#platform/server';
import { addDays, addMinutes, earlier, formatMoment, Refusal, timeOf } from '#platform/shared';
import type { InputOf, ResultOf } from '#platform/shared';
import { findClient } from '../clients/find-client';
import { homeCareRules } from '../services/contract';
import { stepsIn } from '../visits/contract';
import type { VisitState } from '../visits/contract';
import { lockVisit, visitRows } from '../visits/visit-rows';
import { lateKey } from '../visits/watch-visit';
import { checkIn, EARLY_MINUTES, finishVisit, myVisits } from './contract';
import { doubtAbout, metresFromHome } from './distance';

const ownWorker = (work: Work): Promise<{ id: string } | undefined> =>
  work.db
    .selectFrom('homeWorker')
    .select('id')
    .where('userId', '=', work.actor.userId ?? '')
    .executeTakeFirst();

async function lockOwn(work: Work, id: string, step: string, from: VisitState): Promise<Row<'homeVisit'>> {
  const visit = await lockVisit(work, id, step, [from]);
  if (visit.workerId !== (await ownWorker(work))?.id) throw new Refusal('这一单不是派给您的，可能已经改派');
  return visit;
}

export async function listMine(work: Work): Promise<ResultOf<typeof myVisits>> {
  const worker = await ownWorker(work);
  const rows = await visitRows(work)
    .select(['mapPoint', 'phone', 'allergies', 'entryNote'])
    .where('homeVisit.workerId', '=', worker?.id ?? '')
    .where('startsAt', '<', addDays(work.today, 2))
    .where((eb) => eb.or([eb('startsAt', '>=', work.today), eb('state', 'in', ['dispatched', 'checkedIn'])]))
    .orderBy('startsAt')
    .execute();
  const { checkInMetres } = await readSettings(work, homeCareRules);
  return myVisits.result.parse({ isWorker: Boolean(worker), checkInMetres, visits: rows });
}

export async function arrive(
  work: Work,
  { id, doneAt, position, farReason }: Omit<InputOf<typeof checkIn>, 'requestId'>,
): Promise<void> {
  const { eldersUniqueNo, startsAt } = await lockOwn(work, id, '签到', 'dispatched');
  const checkedInAt = earlier(doneAt ?? work.now, work.now);
  const opensAt = addMinutes(startsAt, -EARLY_MINUTES);
  if (checkedInAt < opensAt) throw new Refusal(`还没到时间，最早 ${formatMoment(opensAt)} 签到`);
  const mapPoint = (await findClient(work, eldersUniqueNo))?.mapPoint ?? null;
  const doubt = doubtAbout(position, mapPoint, (await readSettings(work, homeCareRules)).checkInMetres);
  if (doubt && !farReason) throw new Refusal(`${doubt}，请写明原因`, 'farReason');
  await work.update('homeVisit', id, {
    state: 'checkedIn',
    checkedInAt,
    metresAway: metresFromHome(position, mapPoint),
    farReason,
  });
  await amendAlarm(work, lateKey(id), `${timeOf(checkedInAt)} 已签到`);
}

export async function finish(
  work: Work,
  input: Omit<InputOf<typeof finishVisit>, 'photos'>,
  photos: string[],
): Promise<void> {
  const { id, doneAt, note, signature, requestId } = input;
  const { steps, checkedInAt } = await lockOwn(work, id, '完成', 'checkedIn');
  const done = stepsIn(steps).filter((step) => stepsIn(input.doneSteps).includes(step));
  if (!note && (!signature || done.length < stepsIn(steps).length))
    throw new Refusal('有没做的事，或没有签名，请在服务记录里写明原因', 'note');
  const finishedAt = earlier(doneAt ?? work.now, work.now);
  if (checkedInAt && finishedAt < checkedInAt) throw new Refusal('完成时间不能早于签到时间', 'doneAt');
  await work.update('homeVisit', id, {
    state: 'finished',
    finishedAt,
    finishRequestId: requestId,
    doneSteps: done.join('、') || null,
    note,
    signature,
    photos: photos.join(',') || null,
  });
}

/** Tried first, so that a refused or repeated call leaves no files behind. */
async function finishWithPhotos(runner: Runner, { photos, ...input }: InputOf<typeof finishVisit>): Promise<null> {
  if ((await runner.read((work) => work.get('homeVisit', input.id))).finishRequestId === input.requestId) return null;
  await runner.rehearse((work) => finish(work, input, []));
  const paths: string[] = [];
  for (const photo of photos ?? [])
    paths.push(
      await keepUpload(runner, 'photos', 'jpg', { name: '上门服务.jpg', bytes: Buffer.from(photo, 'base64') }),
    );
  await runner.write((work) => finish(work, input, paths));
  return null;
}

export const onSiteRoutes: Route[] = [
  route(myVisits, listMine),
  route(checkIn, arrive),
  stagedRoute(finishVisit, finishWithPhotos),
];
