import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { App } from 'antd';
import 'dayjs/locale/zh-cn';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import './public-page.css';

/** A phone page for someone with no account. Its key follows the `#`, which no proxy's log ever sees. */
export function PublicPage({ children }: { children: (key: string) => ReactNode }): ReactNode {
  const [queries] = useState(
    () =>
      new QueryClient({
        defaultOptions: { queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false } },
      }),
  );
  // A chat app may take the punctuation after a link for part of it.
  const key = /^#(\w{1,80})/.exec(useLocation().hash)?.[1] ?? 'none';
  return (
    <QueryClientProvider client={queries}>
      <App>
        <main key={key} className="public-page">
          {children(key)}
        </main>
      </App>
    </QueryClientProvider>
  );
}
