import type { ReactNode } from 'react';
import { levelOf } from '#shared/rules/systems/sicarius/sheets/character.ts';
import { bloodlines } from '#shared/rules/systems/sicarius/inquiries.ts';
import { countOf } from '#shared/text/numbers.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { useInquiry } from '#renderer/features/world/index.ts';
import type { SheetProps } from '../characterProps.ts';

export function Bloodlines({ id, sheet }: SheetProps): ReactNode {
  const lines = useInquiry(bloodlines, id, {}) ?? [];
  return (
    <Card title="Bloodlines">
      <div className="stack tight">
        {lines.map(({ rune, eligible, ancestor, reason }) => {
          const [mastery, { twisted, failures } = {}] = [
            levelOf(sheet.data, rune),
            sheet.data.runes?.[rune],
          ];
          return (
            <p key={rune} className={eligible ? undefined : 'muted'}>
              <b>
                {rune}: {eligible ? 'yes' : 'no'}.
              </b>{' '}
              {ancestor && ancestor.id !== id && (
                <>
                  <EntryLink entry={ancestor} />.{' '}
                </>
              )}
              {reason}
              {mastery > 0 && ` Mastery ${mastery}${twisted ? ', of a twisted rune' : ''}.`}
              {!!failures && ` ${countOf(failures, 'failed merging')}.`}
            </p>
          );
        })}
      </div>
    </Card>
  );
}
