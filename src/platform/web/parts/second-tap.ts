import type { SyntheticEvent } from 'react';

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 20;

let lastTap: MouseEvent | undefined;
let secondTap: Event | undefined;

// Heard on the window, because the first tap may be the one that opens the guarded dialog.
// `detail` counts clicks only for a mouse, but is 0 for the keyboard everywhere.
addEventListener(
  'click',
  (tap) => {
    if (tap.detail === 0) return;
    if (
      lastTap &&
      tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < FINGER_PX
    )
      secondTap = tap;
    lastTap = tap;
  },
  true,
);

/** For `onClickCapture` where one tap records something: a double tap would also hit whatever comes under the finger. */
export function dropSecondTap(event: SyntheticEvent): void {
  if (event.nativeEvent === secondTap) event.stopPropagation();
}
