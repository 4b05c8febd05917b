import { addCatalogueRow } from '#platform/server';
import type { Work } from '#platform/server';
import { projects } from './contract';

const EVERYONE = 'independent,assisted,dependent';
const NEEDING_HELP = 'assisted,dependent';

const STARTERS = [
  {
    name: '晨间护理',
    minutes: 15,
    times: '06:30',
    standardFor: NEEDING_HELP,
    instructions: '洗脸、口腔清洁、梳头、穿衣',
  },
  { name: '整理床铺', minutes: 5, times: '08:30', standardFor: EVERYONE },
  {
    name: '协助进餐',
    minutes: 20,
    times: '07:30,11:30,17:00',
    standardFor: 'dependent',
    instructions: '坐起或抬高床头，小口慢喂',
  },
  {
    name: '翻身拍背',
    minutes: 10,
    times: '06:00,10:00,14:00,18:00,22:00',
    standardFor: 'dependent',
    instructions: '同时查看受压处的皮肤',
  },
  { name: '协助洗浴', minutes: 30, times: '15:00', weekdays: '2,5', standardFor: NEEDING_HELP },
  { name: '晚间护理', minutes: 15, times: '19:30', standardFor: NEEDING_HELP },
  { name: '巡视', minutes: 3, times: '13:00,21:00', standardFor: EVERYONE },
];

/** A start for the head nurse to edit, so that the first plan needs no set-up. */
export async function addStarterProjects(work: Work): Promise<void> {
  for (const project of STARTERS) await addCatalogueRow(work, projects, project);
}
