import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { recordPath } from '#domains/residents/shared';
import { sumOf } from '#platform/shared';
import { Money } from '#platform/web';
import type { BillLine } from './contract';

/** With `eldersUniqueNo`, each line links to the record that it came from and names its author. */
export function BillLines({ lines, eldersUniqueNo }: { lines: BillLine[]; eldersUniqueNo?: string }): ReactNode {
  return (
    <table className="ledger">
      <thead>
        <tr>
          <th>项目和算法</th>
          <th className="number">金额（元）</th>
          {eldersUniqueNo && <th className="screen-only">来源</th>}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ explanation, amountFen, sourceType, author }, index) => (
          <tr key={index}>
            <td>{explanation}</td>
            <td className="number">
              <Money fen={amountFen} />
            </td>
            {eldersUniqueNo && (
              <td className="screen-only">
                <Link to={recordPath(eldersUniqueNo, sourceType)}>{author}</Link>
              </td>
            )}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th>合计</th>
          <td className="number">
            <Money fen={sumOf(lines, (line) => line.amountFen)} />
          </td>
          {eldersUniqueNo && <td className="screen-only" />}
        </tr>
      </tfoot>
    </table>
  );
}
