import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { shellBanners, useCan, useConnectionLost, useExtensions } from '#platform/web';

/** Banners lie over dialogs, which therefore need their height. On a phone an alarm takes several lines. */
function publishHeight(banners: HTMLDivElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--banners-height', `${banners.offsetHeight}px`));
  observer.observe(banners);
  return () => {
    observer.disconnect();
    style.removeProperty('--banners-height');
  };
}

export function Banners(): ReactNode {
  const can = useCan();
  const banners = useExtensions(shellBanners).filter(({ permission }) => can(permission));
  return (
    <div ref={publishHeight} className="banners">
      {useConnectionLost() && <Alert banner type="error" title="与服务器的连接断了，现在收不到报警。正在重连……" />}
      {banners.map(({ Banner }, index) => (
        <Banner key={index} />
      ))}
    </div>
  );
}
