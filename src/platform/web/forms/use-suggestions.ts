import { Form } from 'antd';
import { useEffect, useRef } from 'react';

/**
 * Fills fields of the surrounding form with values that follow from others. A value that the user
 * typed is never replaced. An undefined suggestion is one that is still loading.
 */
export function useSuggestions(suggestions: Record<string, unknown>): void {
  const form = Form.useFormInstance();
  const offered = useRef<Record<string, unknown>>({});
  const json = JSON.stringify(suggestions);
  useEffect(() => {
    for (const [name, value] of Object.entries(JSON.parse(json) as Record<string, unknown>)) {
      const current: unknown = form.getFieldValue(name) ?? null;
      const isOurs = name in offered.current ? current === offered.current[name] : current === null;
      if (!isOurs || current === value) continue;
      offered.current[name] = value;
      form.setFields([{ name, value, errors: [] }]);
    }
  }, [form, json]);
}
