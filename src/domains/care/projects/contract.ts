import { CARE_LEVELS } from '#domains/residents/shared';
import { catalogue, field } from '#platform/shared';

const WEEKDAYS = { 1: '周一', 2: '周二', 3: '周三', 4: '周四', 5: '周五', 6: '周六', 7: '周日' };

export const projects = catalogue('/nursing/project', {
  title: '护理项目',
  table: 'careProject',
  editors: ['nurse'],
  fields: {
    name: field.text('名称', { max: 30, search: true, aliases: ['项目', '护理项目'] }),
    minutes: field.integer('用时（分钟）', { min: 1, max: 480 }),
    times: field.times('默认时间'),
    weekdays: field.choices('每周哪几天', WEEKDAYS, { hint: '不选就是每天' }).optional(),
    standardFor: field.choices('默认用于', CARE_LEVELS, { hint: '这些长者的新计划会带上此项目' }).optional(),
    chargeFen: field.money('每次另收费', { hint: '做完一次就记入账单；已含在护理费里的填 0' }).default(0),
    instructions: field.longText('操作要点').optional(),
  },
});
