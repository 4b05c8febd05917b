import type { StationRow, TableSpecs } from '#platform/server';
import type { TemplateKind } from './documents/contract';

declare global {
  interface DatabaseTables {
    /** An admission saved half-way. `content` is the form as JSON, not yet checked. */
    admissionDraft: StationRow & { eldersName: string; step: number; content: string };
    fileTemplate: StationRow & { name: string; kind: TemplateKind; body: string };
    /** `body` is the wording as it was made, with every merge field filled. */
    careContract: StationRow & {
      contractNo: number;
      eldersUniqueNo: string;
      stayId: string;
      title: string;
      body: string;
      signer: string;
      startDate: string;
      endDate: string;
      signedOn: string | null;
      signedFile: string | null;
      voidReason: string | null;
    };
  }
}

export const tables: TableSpecs = {
  admissionDraft: { title: '入住草稿' },
  fileTemplate: { title: '文件模板' },
  careContract: { title: '合同' },
};
