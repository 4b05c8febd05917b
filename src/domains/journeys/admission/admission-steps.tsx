import { Alert, Form } from 'antd';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { methodField } from '#domains/finance/shared';
import { elderByIdCard, elderByNo, ELDER_STATES, personFields, suggestedPrices } from '#domains/residents/shared';
import { BedPicker, cardOf, PersonFields } from '#domains/residents/web';
import type { GivenTo } from '#platform/shared';
import { FieldItem, FieldItems, Figures, Money, useCall, useFormValues, useSuggestions } from '#platform/web';
import { completeAdmission } from './contract';

export type Admission = GivenTo<typeof completeAdmission>;
const { fields } = completeAdmission;

/** A known ID number continues that person's record instead of making a second one. */
function PersonStep({ givenElder }: { givenElder?: string }): ReactNode {
  const form = Form.useFormInstance();
  const idCard = cardOf(useFormValues<Admission>().idCard)?.number;
  const byCard = useCall(elderByIdCard, idCard && !givenElder ? { idCard } : null).data;
  const known = useCall(elderByNo, givenElder ? { eldersUniqueNo: givenElder } : null).data ?? byCard;
  const { eldersUniqueNo = null, eldersName } = known ?? {};
  useEffect(() => {
    form.setFieldsValue({ eldersUniqueNo, ...(eldersName ? { eldersName } : {}) });
  }, [form, eldersUniqueNo, eldersName]);
  const isFree = known?.state === 'registered' || known?.state === 'departed';
  return (
    <>
      {known && (
        <Alert
          className="full spaced"
          showIcon
          type={isFree ? 'info' : 'warning'}
          title={`${known.eldersName}已有档案（${known.eldersUniqueNo}，${ELDER_STATES[known.state]}），${isFree ? '这次入住会记在原档案上。' : '不能重复办理入住。'}`}
        />
      )}
      {!givenElder && <PersonFields onlyIdCard={Boolean(known)} />}
    </>
  );
}

function BedStep(): ReactNode {
  return (
    <>
      <FieldItems fields={fields} only={['date']} />
      <FieldItem name="bedId" field={fields.bedId}>
        <BedPicker date={useFormValues<Admission>().date} placeholder="选择空床" />
      </FieldItem>
      <FieldItems fields={fields} only={['gradeId', 'wholeRoom', 'asCouple']} />
    </>
  );
}

function PriceStep(): ReactNode {
  const { bedId, gradeId, bedFen, nursingFen, mealFen, depositFen, prepaidFen } = useFormValues<Admission>();
  useSuggestions({ ...useCall(suggestedPrices, bedId ? { bedId, gradeId } : null).data });
  const total = (...amounts: unknown[]): number =>
    amounts.reduce<number>((sum, fen) => sum + (typeof fen === 'number' ? fen : 0), 0);
  const collected = total(depositFen, prepaidFen);
  return (
    <>
      <p className="full quiet">价格按标价带出，没有标价时取本院最常见的价格。可以改成与家属约定的数。</p>
      <FieldItems fields={fields} only={['bedFen', 'nursingFen', 'mealFen', 'depositFen', 'prepaidFen']} />
      {collected > 0 && <FieldItem name="method" field={methodField} />}
      <div className="full">
        <Figures
          items={{
            '每月合计（元）': <Money fen={total(bedFen, nursingFen, mealFen)} />,
            '现在收取（元）': <Money fen={collected} />,
          }}
        />
      </div>
    </>
  );
}

export const STEPS = [
  { title: '长者信息', Step: PersonStep, fields: ['eldersUniqueNo', ...Object.keys(personFields)] },
  { title: '床位和等级', Step: BedStep, fields: ['date', 'bedId', 'gradeId', 'wholeRoom', 'asCouple'] },
  {
    title: '价格和押金',
    Step: PriceStep,
    fields: ['bedFen', 'nursingFen', 'mealFen', 'depositFen', 'prepaidFen', 'method'],
  },
];
