import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { SettlementDialog, SettlementTable } from '#domains/finance/web';
import { ElderField, STAYING } from '#domains/residents/web';
import type { GivenTo } from '#platform/shared';
import {
  FieldItem,
  FieldItems,
  FormDialog,
  Loaded,
  serverToday,
  useCall,
  useFormValues,
  useOpenDialog,
  useSettled,
} from '#platform/web';
import { dischargeElder, previewDischarge } from './contract';

type Departure = GivenTo<typeof previewDischarge>;
const { fields } = dischargeElder;

const REMINDER = '确认后不能撤销。请先清点交还个人物品和自带药品，补齐请假和另计费的护理记录。';

function Preview(): ReactNode {
  const { eldersUniqueNo, date, kind, time, clearedOn, payee } = useSettled(useFormValues<Departure>());
  // The reason changes no figure, so the preview does not wait for it.
  const query = useCall(
    previewDischarge,
    eldersUniqueNo && date ? { eldersUniqueNo, date, kind, time, clearedOn, payee, reason: '预览' } : null,
  );
  if (!eldersUniqueNo || !date) return null;
  return (
    <div className="full spaced">
      <h3>结算预览</h3>
      <Loaded query={query}>
        {({ settlement, checks }) => (
          <>
            <div className="spaced">
              <SettlementTable settlement={settlement} />
            </div>
            <Alert type={checks.length > 0 ? 'warning' : 'info'} showIcon title={[...checks, REMINDER].join('。')} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function ClearedOn(): ReactNode {
  return (
    useFormValues<Departure>().kind === 'death' && (
      <FieldItem name="clearedOn" field={fields.clearedOn} preserve={false} />
    )
  );
}

export function DischargeDialog({ eldersUniqueNo }: { eldersUniqueNo?: string }): ReactNode {
  const open = useOpenDialog();
  return (
    <FormDialog
      call={dischargeElder}
      okText="确认退住"
      width={760}
      initial={{ eldersUniqueNo, date: serverToday() }}
      onDone={({ id }) => open(<SettlementDialog id={id} />)}
    >
      <ElderField locked={eldersUniqueNo} states={STAYING} />
      <FieldItems fields={fields} only={['kind', 'reason', 'date', 'time', 'payee']} />
      <ClearedOn />
      <Preview />
    </FormDialog>
  );
}
