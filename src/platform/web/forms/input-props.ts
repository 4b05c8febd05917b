/** What a form gives the control of a field. Values are as they travel: text dates, fen, codes. */
export interface InputProps<Value> {
  id?: string;
  value?: Value | null;
  onChange?: (value: Value | null) => void;
  disabled?: boolean;
  placeholder?: string;
  className?: string;
  'aria-label'?: string;
}
