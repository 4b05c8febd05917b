import type { ReactNode } from 'react';
import { useAppearance } from './appearance';

export function LogoMark(): ReactNode {
  const { logo, title } = useAppearance();
  if (logo) return <img className="logo-mark" src={logo} alt="" />;
  return (
    <span className="logo-mark" aria-hidden>
      {title.charAt(0)}
    </span>
  );
}
