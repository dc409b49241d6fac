import { Button } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Step } from '#shared/contract/campaign.ts';
import { messageOf } from '#shared/refusal.ts';
import { call } from '#renderer/core/connection.ts';
import { Empty, ErrorText } from '#renderer/ui/layout.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { RealTime } from '#renderer/ui/RealTime.tsx';
import { ChangedValues } from './ChangedValues.tsx';

const PAGE = 50;

/** All steps, or those that changed one entry alone. */
export function StepList({ entryId }: { entryId?: number }): ReactNode {
  const [refusal, setRefusal] = useState<{ id: number; message: string }>();
  const { data, pager } = usePagedRead('history.list', { limit: PAGE, entryId });

  function revert({ id }: Step): void {
    call('history.revert', { id }).then(
      () => setRefusal(undefined),
      (error: unknown) => setRefusal({ id, message: messageOf(error) }),
    );
  }
  function label(step: Step): ReactNode {
    if (step.undone) return <s className="muted">{step.label}</s>;
    return step.entryId && !entryId ? (
      <Link href={entryPath(step.entryId)}>{step.label}</Link>
    ) : (
      step.label
    );
  }

  if (!data?.total)
    return (
      data && (
        <Empty
          icon={IconHistory}
          title="Nothing has happened yet"
          text="Every change that you make is listed here."
        />
      )
    );
  return (
    <div className="stack">
      <table className="sheet-table" aria-label="Steps">
        <tbody>
          {data.steps.map((step) => (
            <tr key={step.id}>
              <td className="muted" width={170}>
                <RealTime at={step.at} />
              </td>
              <td>
                {label(step)}
                <ChangedValues step={step} />
                {refusal?.id === step.id && <ErrorText>{refusal.message}</ErrorText>}
              </td>
              <td className="numeric">
                {step.undone ? (
                  <span className="muted">undone</span>
                ) : (
                  <Button
                    size="compact-xs"
                    variant="default"
                    aria-label={`Revert "${step.label}"`}
                    onClick={() => revert(step)}
                  >
                    Revert
                  </Button>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {pager}
    </div>
  );
}
