import DOMPurify from 'dompurify';
import { lazy, Suspense } from 'react';
import type { ReactNode } from 'react';
import type { InputProps } from '../forms/input-props';

const Editor = lazy(() => import('../forms/RichTextInput'));

/** The server cleans what it stores, and this cleans it again. */
export function RichText({ html }: { html: string }): ReactNode {
  return <div className="rich-text" dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(html) }} />;
}

export function RichTextEditor(props: InputProps<string> & { label: string }): ReactNode {
  return (
    <Suspense fallback={<div className="rich-input" />}>
      <Editor {...props} />
    </Suspense>
  );
}
