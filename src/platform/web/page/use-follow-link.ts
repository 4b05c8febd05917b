import { useNavigate } from 'react-router';
import { useWorkplace } from './workplace';

type Data = Record<string, string | null | undefined>;

/** Data fills the path's parameters, and the rest of it becomes the query. */
function addressOf(pattern: string, data: Data): string {
  const rest = Object.entries(data).flatMap(([name, value]) =>
    value && !pattern.includes(`:${name}`) ? [[name, value]] : [],
  );
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(data[name] ?? data.id ?? ''));
  return rest.length > 0 ? `${path}?${new URLSearchParams(rest).toString()}` : path;
}

/** Opens another site in a new window, one of our addresses, or a screen by its component (`system/UserList`) on `data`. */
export function useFollowLink(): (link: string, data?: Data) => void {
  const navigate = useNavigate();
  const { screenPaths } = useWorkplace();
  return (link, data = {}) => {
    if (/^https?:\/\//.test(link)) window.open(link, '_blank', 'noopener');
    else void navigate(link.startsWith('/') ? link : addressOf(screenPaths.get(link) ?? '/404', data));
  };
}
