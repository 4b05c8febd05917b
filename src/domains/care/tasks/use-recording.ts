import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { newRequestId, useActions } from '#platform/web';
import { recordTasks, tasksOfDay, undoTask } from './contract';
import type { Outcome, Task } from './contract';

/** So that one tap is enough. The carer can give a better reason afterwards. */
export const FIRST_REASONS: Partial<Record<Outcome, string>> = { refused: '长者拒绝', missed: '未能完成' };

export const keyOf = ({ eldersUniqueNo, projectId, dueAt }: Task): string => `${eldersUniqueNo} ${projectId} ${dueAt}`;

export interface Recording {
  record: (tasks: Task[], outcome: Outcome) => void;
  undo: (task: Task) => void;
  isSending: (task: Task) => boolean;
  /** Recorded on this screen. It stays in place, so that the list does not jump under the thumb. */
  isFresh: (task: Task) => boolean;
  tidy: () => void;
}

export function useRecording(): Recording {
  const queries = useQueryClient();
  const { run } = useActions();
  const [sending, setSending] = useState<string[]>([]);
  const [fresh, setFresh] = useState<string[]>([]);

  /** A task shows as recorded only once the server has said so. */
  async function track(tasks: Task[], sent: Promise<boolean>): Promise<void> {
    const keys = tasks.map(keyOf);
    setSending((current) => [...current, ...keys]);
    setFresh((current) => [...current, ...keys]);
    if (await sent) await queries.refetchQueries({ queryKey: [tasksOfDay.path], type: 'active' });
    setSending((current) => current.filter((key) => !keys.includes(key)));
  }

  return {
    record: (tasks, outcome) =>
      void track(
        tasks,
        run(recordTasks, { tasks, outcome, reason: FIRST_REASONS[outcome], requestId: newRequestId() }),
      ),
    undo: (task) => void track([task], run(undoTask, { ...task, reason: null })),
    isSending: (task) => sending.includes(keyOf(task)),
    isFresh: (task) => fresh.includes(keyOf(task)),
    tidy: () => setFresh([]),
  };
}
