import { ConfigProvider } from 'antd';
import type { ThemeConfig } from 'antd';
import zhCN from 'antd/es/locale/zh_CN';
import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { useSettings } from './settings';

/** A locked field holds a fact that must still be read: whose form this is, or what an ID number says. */
const lockedText = { colorTextDisabled: '#475467' };
const BUTTON = { autoInsertSpace: false };

const themeIn = (colorPrimary: string): ThemeConfig => ({
  token: {
    colorPrimary,
    colorLink: '#096dd9',
    borderRadius: 4,
    colorTextDescription: '#667085',
    fontFamily: 'inherit',
    motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  },
  components: {
    Input: lockedText,
    Select: lockedText,
    DatePicker: lockedText,
    Radio: { buttonCheckedColorDisabled: lockedText.colorTextDisabled },
    Form: { itemMarginBottom: 16, verticalLabelPadding: '0 0 4px' },
    Menu: { itemHeight: 36, horizontalLineHeight: '47px' },
  },
});

export function Theme({ children }: { children: ReactNode }): ReactNode {
  const { primaryColor, colorWeak } = useSettings();
  const theme = useMemo(() => themeIn(primaryColor), [primaryColor]);
  useEffect(() => {
    document.documentElement.style.setProperty('--primary', primaryColor);
    document.documentElement.classList.toggle('colour-weak', colorWeak);
  }, [primaryColor, colorWeak]);
  return (
    <ConfigProvider locale={zhCN} theme={theme} button={BUTTON}>
      {children}
    </ConfigProvider>
  );
}
