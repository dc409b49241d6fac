import { Button, SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { AuditCheck, AuditFinding } from '#shared/features/audit/commands.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { act, tell } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';

export interface View {
  check?: string;
  accepted: boolean;
  offset: number;
  limit: number;
}

function FindingRow({
  check,
  finding: { entry, text, fix },
  accepted,
}: {
  check: string;
  finding: AuditFinding;
  accepted: boolean;
}): ReactNode {
  const which = { check, finding: { entryId: entry.id, text } };
  return (
    <tr>
      <td>
        <EntryLink entry={entry} />
        <p>{text}</p>
      </td>
      <td className="numeric">
        {fix && (
          <Button variant="default" size="compact-xs" onClick={() => void act('audit.fix', which)}>
            {fix}
          </Button>
        )}{' '}
        <Button
          variant="default"
          size="compact-xs"
          onClick={() => void act('audit.accept', { ...which, accepted: !accepted })}
        >
          {accepted ? 'Reopen' : 'Accept'}
        </Button>
      </td>
    </tr>
  );
}

async function fixAll(check: string): Promise<void> {
  const fixed = await act('audit.fix', { check });
  if (fixed) tell(`Fixed ${countOf(fixed, 'finding')}, as one step that can be undone.`);
}

export function Findings({
  check: { name, open, accepted, ignored },
  findings,
  view,
  onView,
}: {
  check: AuditCheck;
  findings: AuditFinding[];
  view: View;
  onView(change: Partial<View>): void;
}): ReactNode {
  return (
    <Card
      title={name}
      tools={
        <>
          {!view.accepted && open > 1 && findings.some(({ fix }) => fix) && (
            <Button variant="default" onClick={() => void fixAll(name)}>
              Fix all
            </Button>
          )}
          <Button
            variant="default"
            onClick={() => void act('audit.ignore', { check: name, ignored: !ignored })}
          >
            {ignored ? 'Stop ignoring' : 'Ignore this check'}
          </Button>
        </>
      }
    >
      <div className="row" style={{ justifyContent: 'space-between' }}>
        <SegmentedControl
          aria-label="Which findings"
          size="xs"
          value={view.accepted ? 'accepted' : 'open'}
          data={[
            { value: 'open', label: `Open: ${formatNumber(open)}` },
            { value: 'accepted', label: `Accepted: ${formatNumber(accepted)}` },
          ]}
          onChange={(value) => onView({ accepted: value === 'accepted', offset: 0 })}
        />
        <Pager
          total={view.accepted ? accepted : open}
          offset={view.offset}
          limit={view.limit}
          onChange={(offset) => onView({ offset })}
        />
      </div>
      {findings.length === 0 ? (
        <p className="muted">{view.accepted ? 'None is accepted.' : 'None is open.'}</p>
      ) : (
        <table className="sheet-table" aria-label="Findings">
          <tbody>
            {findings.map((finding) => (
              <FindingRow
                key={`${finding.entry.id} ${finding.text}`}
                check={name}
                finding={finding}
                accepted={view.accepted}
              />
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}
