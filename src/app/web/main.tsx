import './polyfills';
import { lazy, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { onTokenChangedElsewhere } from '#platform/web';
import '../../platform/web/base.css';
import { Root } from '../../shell/Root';

const Console = lazy(() => import('./AppConsole'));

onTokenChangedElsewhere(() => location.reload());

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Root Console={Console} />
  </StrictMode>,
);
