import type { StationRow, TableSpecs } from '#platform/server';
import type { Flag } from '#platform/shared';
import type { AlarmKind, AlarmLevel, AlarmStatus } from './handling/contract';

declare global {
  interface DatabaseTables {
    alarm: StationRow & {
      sourceKey: string;
      kind: AlarmKind;
      place: string | null;
      eldersUniqueNo: string | null;
      level: AlarmLevel;
      title: string;
      detail: string;
      status: AlarmStatus;
      repeatCount: number;
      lastRaisedAt: string;
      takenBy: string | null;
      takenByName: string | null;
      takenAt: string | null;
      resolvedBy: string | null;
      resolvedByName: string | null;
      resolvedAt: string | null;
      resolution: string | null;
      falseAlarm: Flag;
    };
    alarmNote: StationRow & { alarmId: string; kind: 'repeat' | 'report' | 'followUp'; content: string };
  }
}

export const tables: TableSpecs = {
  alarm: { title: '异常事件' },
  alarmNote: { title: '事件记录', appendOnly: true },
};
