import { createContext, useContext, useEffect } from 'react';

interface PageState {
  /** False while the page is kept alive behind another tab. */
  active: boolean;
  setTitle: (title: string) => void;
}

export const PageContext = createContext<PageState>({ active: true, setTitle: () => {} });
export const usePage = (): PageState => useContext(PageContext);

/** Names the tab after what the page shows. */
export function useTabTitle(title: string | undefined): void {
  const { setTitle } = usePage();
  useEffect(() => {
    if (title) setTitle(title);
  }, [title, setTitle]);
}
