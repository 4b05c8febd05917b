import type { StationRow, TableSpecs } from '#platform/server';
import type { EntryKind } from './accounts/contract';
import type { BillLine } from './billing/contract';
import type { Method, ReceiptKind } from './payments/contract';

interface ElderRow extends StationRow {
  eldersUniqueNo: string;
}

declare global {
  interface DatabaseTables {
    charge: ElderRow & {
      sourceType: string;
      sourceId: string;
      title: string;
      chargeDate: string;
      amountFen: number;
      reversesId: string | null;
    };
    bill: ElderRow & { billNo: number; month: string; kind: 'monthly' | 'supplement'; totalFen: number };
    /** That a stay's month has been issued, and under which rules, so that new rules never rewrite it. */
    billedMonth: ElderRow & { stayId: string; month: string; billId: string; policy: string };
    billLine: ElderRow &
      BillLine & {
        billId: string;
        stayId: string | null;
        forMonth: string | null;
        /** JSON: how much of the amount belongs to bed, nursing and meals. */
        parts: string | null;
        chargeId: string | null;
      };
    receipt: ElderRow & {
      receiptNo: number;
      /** Counts from 1 without a gap, whatever the format of the number. */
      serial: number;
      kind: ReceiptKind;
      /** Cash in is positive and cash out is negative. */
      amountFen: number;
      method: Method;
      payer: string | null;
      remark: string | null;
      reversesId: string | null;
    };
    accountEntry: ElderRow & {
      kind: EntryKind;
      entryDate: string;
      note: string;
      balanceFen: number;
      depositFen: number;
      billId: string | null;
      receiptId: string | null;
    };
    settlement: ElderRow & {
      stayId: string;
      /** JSON: the ids of the bills that it issued. */
      billIds: string;
      /** After those bills, before the deposit is applied. */
      balanceFen: number;
      depositFen: number;
      payee: string;
    };
  }
}

export const tables: TableSpecs = {
  charge: { title: '费用', appendOnly: true },
  bill: { title: '账单', appendOnly: true },
  billedMonth: { title: '账单', appendOnly: true },
  billLine: { title: '账单明细', appendOnly: true },
  receipt: { title: '收据', appendOnly: true },
  accountEntry: { title: '账户流水', appendOnly: true },
  settlement: { title: '结算单', appendOnly: true },
};
