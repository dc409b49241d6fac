import { IconChecklist } from '@tabler/icons-react';
import { sumBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { Chooser } from '#renderer/ui/Chooser.tsx';
import { Empty, ErrorText } from '#renderer/ui/layout.tsx';
import { Findings, type View } from './Findings.tsx';

const FIRST_PAGE: View = { accepted: false, offset: 0, limit: 25 };

export function AuditScreen(): ReactNode {
  const [view, setView] = useState(FIRST_PAGE);
  const { data, error } = useRead('audit.list', view, { keep: true });
  const checks = data?.checks ?? [];
  const shown = checks.find(({ name }) => name === data?.shown);
  const open = sumBy(checks, (check) => (check.ignored ? 0 : check.open));
  return (
    <div className="screen">
      <header>
        <h1>Audit</h1>
        {shown && (
          <p className="muted" role="status">
            {open === 0 ? 'Nothing is left open' : `${countOf(open, 'thing is', 'things are')} off`}
            . What you accept stays quiet until its numbers change.
          </p>
        )}
      </header>
      <ErrorText>{error?.message}</ErrorText>
      {data && !shown && (
        <Empty
          icon={IconChecklist}
          title="Nothing is off"
          text="Overspent points, broken caps, powers without the blood for them and broken links show up here as soon as there are any."
        />
      )}
      {data && shown && (
        <Chooser
          label="Checks"
          choices={checks.map((check) => ({
            key: check.name,
            label: (
              <span className="row">
                <span className="grow">{check.name}</span>{' '}
                <span className="muted numeric">
                  {check.ignored ? 'ignored' : formatNumber(check.open)}
                </span>
              </span>
            ),
            chosen: check === shown,
            onChoose: () =>
              setView({ ...FIRST_PAGE, check: check.name, accepted: check.open === 0 }),
          }))}
        >
          <Findings
            check={shown}
            findings={data.findings}
            view={view}
            onView={(change) => setView({ ...view, check: shown.name, ...change })}
          />
        </Chooser>
      )}
    </div>
  );
}
