/** What every key reports while an input method takes it. Safari says nothing else of the Enter that ends a word. */
const TAKEN_BY_INPUT_METHOD = 229;

let composing = false;

/** Whether a field holds half-typed pinyin. */
export const isComposing = (): boolean => composing;

/** Enter, Escape and the arrows choose a word. They must not also pick an option, move on or close the dialog. */
export function respectInputMethod(): void {
  addEventListener('compositionstart', () => (composing = true), true);
  // A field that is taken away in mid-word ends no composition.
  for (const ending of ['compositionend', 'focusin', 'focusout'])
    addEventListener(ending, () => (composing = false), true);
  addEventListener(
    'keydown',
    (event) => {
      if (event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD) event.stopPropagation();
    },
    true,
  );
}
