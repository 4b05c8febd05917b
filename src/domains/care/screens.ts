import type { Screen } from '#platform/shared';
import { editPlans } from './plans/contract';
import { projects } from './projects/contract';
import { recordCare } from './tasks/contract';

const group = '护理';

export const screens = {
  today: { group, order: 10, title: '今日护理', path: '/care/today', component: 'care/Today', permission: recordCare },
  plans: { group, order: 20, title: '护理计划', path: '/care/plans', component: 'care/Plans', permission: editPlans },
  projects: {
    group,
    order: 40,
    title: '护理项目',
    path: '/care/projects',
    component: 'care/Projects',
    permission: projects.canView,
  },
} satisfies Record<string, Screen>;
