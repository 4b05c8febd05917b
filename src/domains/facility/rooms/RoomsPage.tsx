import type { ReactNode } from 'react';
import { CataloguePage } from '#platform/web';
import { rooms } from './contract';

export default function RoomsPage(): ReactNode {
  return <CataloguePage catalogue={rooms} />;
}
