import type { ReactNode } from 'react';
import { fileUrl } from '#platform/shared';
import { ListPage } from '#platform/web';
import { fileList } from './contract';

const UNITS = ['B', 'K', 'M', 'G', 'T'];

function sizeOf(bytes: number): string {
  const power = Math.floor(Math.log2(Math.max(bytes, 1)) / 10);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}

export default function FilesPage(): ReactNode {
  return (
    <ListPage
      list={fileList}
      emptyText="还没有人上传过照片或文件"
      cells={{
        bytes: ({ bytes }) => sizeOf(bytes),
        originalName: ({ path, originalName }) => (
          <a href={fileUrl(path)} target="_blank" rel="noreferrer">
            {originalName}
          </a>
        ),
      }}
    />
  );
}
