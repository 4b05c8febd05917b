import { CheckOutlined } from '@ant-design/icons';
import { App, Drawer, Segmented, Switch } from 'antd';
import type { ReactNode } from 'react';
import { useCloseDialog } from '#platform/web';
import { changeSettings, COLOURS, useSettings } from './settings';
import type { ShellSettings } from './settings';

type Toggle = 'fixedHeader' | 'autoHideHeader' | 'fixSiderbar' | 'colorWeak' | 'multipage';
type Choice = 'navTheme' | 'layout' | 'contentWidth';

export function SettingsDrawer(): ReactNode {
  const settings = useSettings();
  const { message } = App.useApp();

  function change(changes: Partial<ShellSettings>): void {
    try {
      changeSettings(changes);
      if (changes.primaryColor) void message.loading('正在编译主题！', 0.5);
    } catch {
      void message.error('主题更新失败：浏览器无法保存设置');
    }
  }
  const choice = (name: Choice, label: string, options: Record<string, string>, disabled = false): ReactNode => (
    <div className="setting">
      {label}
      <Segmented
        aria-label={label}
        disabled={disabled}
        value={settings[name]}
        options={Object.entries(options).map(([value, text]) => ({ value, label: text }))}
        onChange={(value) => change({ [name]: value })}
      />
    </div>
  );
  const toggle = (name: Toggle, label: string, disabled = false): ReactNode => (
    <div className="setting">
      {label}
      <Switch
        aria-label={label}
        disabled={disabled}
        checked={settings[name]}
        onChange={(on) => change({ [name]: on })}
      />
    </div>
  );
  const onTop = settings.layout === 'topmenu';
  return (
    <Drawer open title="系统设置" size={320} zIndex={1050} onClose={useCloseDialog()}>
      {choice('navTheme', '菜单风格', { light: '亮色', dark: '暗色' })}
      <div className="setting">主题色</div>
      <div className="swatches">
        {Object.entries(COLOURS).map(([colour, name]) => (
          <button
            key={colour}
            type="button"
            title={name}
            aria-label={name}
            aria-pressed={colour === settings.primaryColor}
            style={{ background: colour }}
            onClick={() => change({ primaryColor: colour })}
          >
            {colour === settings.primaryColor && <CheckOutlined />}
          </button>
        ))}
      </div>
      {choice('layout', '导航模式', { sidemenu: '侧边菜单', topmenu: '顶部菜单' })}
      {choice('contentWidth', '内容宽度（顶部菜单时）', { Fixed: '固定', Fluid: '流式' }, !onTop)}
      {toggle('fixedHeader', '固定顶栏')}
      {toggle('autoHideHeader', '下滑时隐藏顶栏', !settings.fixedHeader)}
      {toggle('fixSiderbar', '固定侧边菜单', onTop)}
      {toggle('colorWeak', '色弱模式')}
      {toggle('multipage', '多页签模式')}
      <p className="quiet">这些设置只保存在这台设备上。</p>
    </Drawer>
  );
}
