import { Avatar, Button, Upload } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { fileUrl, uploadFile } from '#platform/shared';
import { request } from '../api/request';
import { useActions } from '../api/use-action';
import type { InputProps } from './input-props';

const LONGEST_SIDE = 800;

/** A phone's photo is several megabytes, and a task list shows dozens over poor Wi-Fi. */
async function shrink(file: File): Promise<File> {
  const image = await createImageBitmap(file).catch(() => undefined);
  const scale = image ? LONGEST_SIDE / Math.max(image.width, image.height) : 1;
  if (!image || scale >= 1) return file;
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new File([await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 })], 'photo.jpg');
}

export function ImageInput({ id, value, onChange }: InputProps<string>): ReactNode {
  const { complain } = useActions();
  const [busy, setBusy] = useState(false);
  function upload(file: File): false {
    setBusy(true);
    void shrink(file)
      .then((small) => request(uploadFile, { biz: 'photos' }, small))
      .then(onChange, complain)
      .finally(() => setBusy(false));
    return false;
  }
  return (
    <div className="actions">
      {value && <Avatar shape="square" size={32} src={fileUrl(value)} alt="已上传的照片" />}
      <Upload id={id} accept="image/*" showUploadList={false} beforeUpload={upload}>
        <Button loading={busy}>{value ? '换一张' : '上传照片'}</Button>
      </Upload>
      {value && (
        <Button type="link" onClick={() => onChange?.(null)}>
          去掉
        </Button>
      )}
    </div>
  );
}
