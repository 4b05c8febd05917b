import type { ReactNode } from 'react';
import { choiceText, fileUrl } from '#platform/shared';
import type { RowOf } from '#platform/shared';
import { Paper, PrintDialog } from '#platform/web';
import { examinationFields } from './contract';
import type { examinationList } from './contract';

const SHOWN = [
  'examiner',
  'heightCm',
  'weightKg',
  'consciousness',
  'vision',
  'hearing',
  'screening',
  'skin',
  'history',
  'conclusion',
] as const;

export function ExaminationPaper({ row }: { row: RowOf<typeof examinationList> }): ReactNode {
  const report = row.reportFile && (
    <a href={fileUrl(row.reportFile)} target="_blank" rel="noreferrer">
      打开体检报告
    </a>
  );
  return (
    <PrintDialog title="医学评估" actions={report}>
      <Paper
        title="医学评估表"
        facts={{ 姓名: row.eldersName, 长者编号: row.eldersUniqueNo, 体检日期: row.examinedOn }}
        signatures={{ 登记人: row.createByName, 医生签字: '' }}
      >
        <table className="ledger">
          <tbody>
            {SHOWN.map((name) => {
              const { spec } = examinationFields[name];
              return (
                <tr key={name}>
                  <th style={{ width: '9em' }}>{spec.label}</th>
                  <td style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                    {choiceText(spec, row[name]) ?? row[name] ?? '—'}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Paper>
    </PrintDialog>
  );
}
