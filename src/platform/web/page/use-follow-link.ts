import { useNavigate } from 'react-router';

export const isWebAddress = (link: string): boolean => /^https?:\/\//.test(link);

/** Goes to one of our pages, or opens another site in a new window. */
export function useFollowLink(): (link: string) => void {
  const navigate = useNavigate();
  return (link) => void (isWebAddress(link) ? window.open(link, '_blank', 'noopener') : navigate(link));
}
