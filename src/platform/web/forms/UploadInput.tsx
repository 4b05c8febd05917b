import { Avatar, Button, Upload } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { fileUrl, uploadFile } from '#platform/shared';
import { request } from '../api/request';
import { useActions } from '../api/use-action';
import type { InputProps } from './input-props';
import { shrinkImage } from './shrink-image';

/** A portrait can be small, since a task list shows dozens over poor Wi-Fi. A photographed page must stay legible. */
const KINDS = {
  image: { biz: 'photos', accept: 'image/*', longestSide: 800, noun: '照片' },
  file: { biz: 'documents', accept: 'image/*,.pdf', longestSide: 2600, noun: '文件' },
};

export function UploadInput({
  kind,
  id,
  value,
  onChange,
}: InputProps<string> & { kind: keyof typeof KINDS }): ReactNode {
  const { biz, accept, longestSide, noun } = KINDS[kind];
  const { complain } = useActions();
  const [busy, setBusy] = useState(false);
  function upload(file: File): false {
    setBusy(true);
    void shrinkImage(file, longestSide)
      .then((small) => request(uploadFile, { biz }, small))
      .then(onChange, complain)
      .finally(() => setBusy(false));
    return false;
  }
  return (
    <div className="actions">
      {value && (
        <a href={fileUrl(value)} target="_blank" rel="noreferrer">
          {kind === 'image' ? <Avatar shape="square" size={32} src={fileUrl(value)} alt="已上传的照片" /> : '已上传'}
        </a>
      )}
      <Upload id={id} accept={accept} showUploadList={false} beforeUpload={upload}>
        <Button loading={busy}>{value ? '换一个' : `上传${noun}`}</Button>
      </Upload>
      {value && (
        <Button type="link" onClick={() => onChange?.(null)}>
          去掉
        </Button>
      )}
    </div>
  );
}
