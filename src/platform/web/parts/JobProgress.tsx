import { Alert, Progress } from 'antd';
import type { ReactNode } from 'react';
import type { Job } from '#platform/shared';

export function JobProgress({ job }: { job: Job }): ReactNode {
  if (job.state === 'failed') return <Alert className="spaced" type="error" showIcon title={job.error} />;
  const running = job.state === 'running';
  const percent = running ? Math.min(99, Math.floor((100 * job.done) / Math.max(1, job.total))) : 100;
  return (
    <div className="spaced">
      {running ? `正在${job.title}……` : `${job.title}已完成`}
      <Progress percent={percent} status={running ? 'active' : 'success'} />
    </div>
  );
}
