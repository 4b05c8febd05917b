import { SearchOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { useSettled } from '../page/use-settled';

/** Searches as one types. */
export function SearchBox({
  placeholder,
  initial = '',
  onSearch,
}: {
  placeholder: string;
  initial?: string;
  onSearch: (keyword: string) => void;
}): ReactNode {
  const [text, setText] = useState(initial);
  const keyword = useSettled(text.trim());
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    search(keyword);
  }, [keyword]);
  return (
    <Input
      className="search"
      allowClear
      aria-label="搜索"
      prefix={<SearchOutlined aria-hidden className="quiet" />}
      placeholder={placeholder}
      value={text}
      onChange={({ target }) => setText(target.value)}
    />
  );
}
