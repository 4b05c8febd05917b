import { saveStandardPlan } from '#domains/care/server';
import { postCharge, takePayment } from '#domains/finance/server';
import { addRelative, admit, createElder, describeStay, payerOf } from '#domains/residents/server';
import { personFields } from '#domains/residents/shared';
import type { Work } from '#platform/server';
import { parseFields, Refusal, refusingAt } from '#platform/shared';
import type { InputOf, ResultOf } from '#platform/shared';
import type { completeAdmission } from './contract';

/** One transaction: if the bed has just been taken, no record and no receipt are left behind. */
export async function admitAndCollect(
  work: Work,
  input: InputOf<typeof completeAdmission>,
): Promise<ResultOf<typeof completeAdmission>> {
  const { depositFen, prepaidFen, method, draftId, date } = input;
  const eldersUniqueNo =
    input.eldersUniqueNo ?? (await createElder(work, parseFields(personFields, input))).eldersUniqueNo;
  for (const relative of input.relatives) await addRelative(work, { ...relative, eldersUniqueNo });
  const stay = await admit(work, { ...input, eldersUniqueNo });
  if (input.standardPlan) await refusingAt('standardPlan', () => saveStandardPlan(work, eldersUniqueNo));
  for (const [index, cost] of input.firstCosts.entries()) {
    await postCharge(work, {
      ...cost,
      eldersUniqueNo,
      chargeDate: date,
      sourceType: 'stay',
      sourceId: `${stay.id}:${index}`,
    });
  }
  const payer = await payerOf(work, eldersUniqueNo);
  const receipts = [];
  for (const [kind, amountFen] of [
    ['deposit', depositFen],
    ['payment', prepaidFen],
  ] as const) {
    if (amountFen === 0) continue;
    if (!method) throw new Refusal('请选择支付方式', 'method');
    receipts.push(await takePayment(work, { eldersUniqueNo, kind, amountFen, method, payer, remark: '入住时收取' }));
  }
  if (draftId) await work.remove('admissionDraft', draftId);
  return { stay: await describeStay(work, stay), receipts };
}
