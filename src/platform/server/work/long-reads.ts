import { Runner, SLICE_MS } from './runner';
import { Work } from './work';

// For a call that only reads, and gathers many parts: a home page, a display or a handover.

const answers = new WeakMap<Work, Map<string, Promise<unknown[]>>>();

/** The call's parts share one reading. They get a list each, but the same items. An action that writes reads anew. */
export async function sharedRead<Item>(work: Work, key: string, read: () => Promise<Item[]>): Promise<Item[]> {
  if (Work.contextOf(work).writable) return read();
  const known = answers.get(work) ?? new Map<string, Promise<unknown[]>>();
  const answer = known.get(key) ?? read();
  answers.set(work, known.set(key, answer));
  return [...(await answer)] as Item[];
}

const runningSince = new WeakMap<Work, number>();

/** Between two parts, so that an alarm need not wait for all of them. A transaction cannot step aside. */
export async function stepAside(work: Work): Promise<void> {
  const { runtime, writable } = Work.contextOf(work);
  const since = runningSince.get(work);
  if (writable || (since && performance.now() - since < SLICE_MS)) return;
  if (since) await new Runner(runtime, work.actor).breathe();
  runningSince.set(work, performance.now());
}
