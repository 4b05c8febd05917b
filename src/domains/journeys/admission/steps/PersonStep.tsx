import { Alert, Form } from 'antd';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { elderByIdCard, elderByNo, ELDER_STATES } from '#domains/residents/shared';
import { cardOf, PersonFields } from '#domains/residents/web';
import { Details, useCall, useTabTitle } from '#platform/web';
import { EditElderButton } from '../../record/EditElderButton';
import { useAdmission } from './use-admission';

/** A known ID number continues that person's record instead of making a second one. */
export function PersonStep(): ReactNode {
  const form = Form.useFormInstance();
  const { pinnedElder, idCard: typed, eldersName: name } = useAdmission();
  useTabTitle(name ? `入住办理：${name}` : '入住办理');
  const idCard = cardOf(typed)?.number;
  const byCard = useCall(elderByIdCard, idCard && !pinnedElder ? { idCard } : null).data;
  const known = useCall(elderByNo, pinnedElder ? { eldersUniqueNo: pinnedElder } : null).data ?? byCard;
  const eldersUniqueNo = pinnedElder ?? known?.eldersUniqueNo ?? null;
  const { eldersName, sex } = known ?? {};
  useEffect(() => {
    form.setFieldsValue({ eldersUniqueNo, ...(eldersName ? { eldersName, sex } : {}) });
  }, [form, eldersUniqueNo, eldersName, sex]);
  const isFree = known?.state === 'registered' || known?.state === 'departed';
  return (
    <>
      {known && (
        <Alert
          className="full spaced"
          showIcon
          type={isFree ? 'info' : 'warning'}
          title={`${known.eldersName}已有档案（${known.eldersUniqueNo}，${ELDER_STATES[known.state]}），${isFree ? '这次入住会记在原档案上。' : '不能再办理入住。'}`}
        />
      )}
      {known && isFree && (
        <div className="full spaced">
          <Details
            facts={{
              过敏史: known.allergies ?? '未登记',
              照片: known.photoImg ? '已上传' : '还没有',
              注意事项: known.remark,
            }}
          />
          <EditElderButton eldersUniqueNo={known.eldersUniqueNo} />
        </div>
      )}
      {!pinnedElder && <PersonFields onlyIdCard={Boolean(known)} admitting />}
    </>
  );
}
