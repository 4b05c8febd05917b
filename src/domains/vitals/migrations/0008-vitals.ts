import { column } from '#platform/server';
import type { Migration } from '#platform/server';

const { text, ref } = column;

export const createVitals: Migration = {
  number: 8,
  name: 'vitals',
  async up(schema) {
    await schema.createTable(
      'vitalReading',
      {
        eldersUniqueNo: ref('elder', 'eldersUniqueNo'),
        kind: text,
        values: text,
        summary: text,
        level: text,
        measuredAt: text,
      },
      { indexes: [['eldersUniqueNo', 'measuredAt'], ['measuredAt']] },
    );
    await schema.createTable(
      'vitalRetraction',
      { readingId: ref('vitalReading'), reason: text },
      { unique: [['readingId']] },
    );
  },
};
