import type { ReactNode } from 'react';
import { CataloguePage, SettingsButton } from '#platform/web';
import { careRules } from '../tasks/contract';
import { projects } from './contract';

export default function ProjectsPage(): ReactNode {
  return (
    <CataloguePage
      catalogue={projects}
      cells={{ weekdays: (row) => (row.weekdays ? undefined : '每天') }}
      actions={<SettingsButton settings={careRules} />}
    />
  );
}
