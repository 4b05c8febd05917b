import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { shellBanners, useCan, useConnectionLost, useExtensions } from '#platform/web';

export function Banners(): ReactNode {
  const can = useCan();
  const banners = useExtensions(shellBanners).filter(({ permission }) => can(permission));
  return (
    <div className="banners">
      {useConnectionLost() && <Alert banner type="error" title="与服务器的连接断了，现在收不到报警。正在重连……" />}
      {banners.map(({ Banner }, index) => (
        <Banner key={index} />
      ))}
    </div>
  );
}
