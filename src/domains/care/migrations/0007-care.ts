import { column } from '#platform/server';
import type { Migration } from '#platform/server';

const { text, integer, ref } = column;
const note = text.orNull();
const eldersUniqueNo = ref('elder', 'eldersUniqueNo');

export const createCare: Migration = {
  number: 7,
  name: 'care',
  async up(schema) {
    await schema.createTable(
      'careProject',
      {
        name: text,
        minutes: integer,
        times: text,
        weekdays: note,
        standardFor: note,
        chargeFen: integer,
        instructions: note,
      },
      { unique: [['name']] },
    );
    await schema.createTable(
      'carePlan',
      { stayId: ref('stay'), eldersUniqueNo, effectiveAt: text, remark: note },
      { indexes: [['stayId']] },
    );
    await schema.createTable(
      'carePlanItem',
      { planId: ref('carePlan'), projectId: ref('careProject'), times: text, weekdays: note },
      { unique: [['planId', 'projectId']] },
    );
    await schema.createTable(
      'careRecord',
      { eldersUniqueNo, projectId: ref('careProject'), dueAt: text, sequence: integer, outcome: note, reason: note },
      { unique: [['eldersUniqueNo', 'dueAt', 'projectId', 'sequence']], indexes: [['dueAt']] },
    );
  },
};
