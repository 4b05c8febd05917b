import { useState } from 'react';
import type { Resident } from '#domains/residents/shared';
import { timeOf } from '#platform/shared';
import { currentAuthor, enqueue, isUnsent, useActions, useQueued } from '#platform/web';
import { OUTCOMES, recordTasks, slotKey, tasksOfShift, undoTask } from './contract';
import type { Outcome, Task } from './contract';

/** So that one tap is enough. The carer can give a better reason afterwards. */
const FIRST_REASONS: Partial<Record<Outcome, string>> = { refused: '长者拒绝', missed: '未能完成' };

export type ShownTask = Task & { unsent?: boolean };

export const isWaiting = ({ outcome, automatic, conflict }: Task): boolean => !outcome || (automatic && !conflict);

export interface Recording {
  /** The server's tasks, with this phone's newer records laid over them. */
  tasks: ShownTask[];
  record: (tasks: Task[], outcome: Outcome, reason?: string) => void;
  undo: (task: Task) => void;
  /** Recorded on this screen. It stays in place, so that the list does not jump under the thumb. */
  isFresh: (task: ShownTask) => boolean;
  tidy: () => void;
}

function useQueuedOver(tasks: Task[]): ShownTask[] {
  const changes = new Map<string, Partial<ShownTask>>();
  for (const entry of useQueued([recordTasks, undoTask], tasksOfShift)) {
    const { input, author, doneAt } = entry;
    const common = { unsent: isUnsent(entry), automatic: false };
    if (!('tasks' in input)) changes.set(slotKey(input), { ...common, outcome: null });
    else {
      const change = {
        ...common,
        outcome: input.outcome,
        reason: input.reason ?? null,
        recordedBy: author.realname,
        doneAt,
      };
      for (const slot of input.tasks) changes.set(slotKey(slot), change);
    }
  }
  return tasks.map((task) => ({ ...task, ...changes.get(slotKey(task)) }));
}

export function useRecording(stored: Task[], residents: Resident[]): Recording {
  const { complain } = useActions();
  const [fresh, setFresh] = useState<string[]>([]);

  /** One entry for each task, so that a clash on one does not take the rest of a batch with it. */
  function each(
    tasks: Task[],
    queue: (slot: Pick<Task, 'eldersUniqueNo' | 'projectId' | 'dueAt'>, label: string) => void,
  ): void {
    setFresh((current) => [...current, ...tasks.map(slotKey)]);
    try {
      for (const { eldersUniqueNo, projectId, dueAt, projectName } of tasks) {
        const name = residents.find((resident) => resident.eldersUniqueNo === eldersUniqueNo)?.eldersName ?? '';
        queue({ eldersUniqueNo, projectId, dueAt }, `${name} ${timeOf(dueAt)} ${projectName}`);
      }
    } catch (error) {
      complain(error);
    }
  }

  return {
    tasks: useQueuedOver(stored),
    record: (tasks, outcome, reason = FIRST_REASONS[outcome]) =>
      each(tasks, (slot, label) =>
        enqueue(recordTasks, { tasks: [slot], outcome, reason }, `${label}：${OUTCOMES[outcome]}`),
      ),
    // Taking back one's own tap must not take back a colleague's record that this phone has not seen.
    undo: (task) =>
      each([task], (slot, label) =>
        enqueue(undoTask, { ...slot, ownOnly: task.recordedBy === currentAuthor()?.realname }, `${label}：撤销`),
      ),
    isFresh: (task) => Boolean(task.unsent) || fresh.includes(slotKey(task)),
    tidy: () => setFresh([]),
  };
}
