import { Button } from '@mantine/core';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { KindCounts } from '#shared/features/transfer/report.ts';
import type { Kind } from '#shared/model/kinds.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { openRosterTool } from '#renderer/features/lists/index.ts';
import { openImport } from '#renderer/features/transfer/index.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { createAndOpen, newName } from '#renderer/ui/navigation.ts';

/** An entry of any of a step's kinds ticks it off. */
const STEPS: { title: string; text: string; kinds: Kind[] }[] = [
  {
    title: 'Say where it happens',
    text: 'A realm is a world or a land. Places lie inside it.',
    kinds: ['realm', 'place'],
  },
  {
    title: 'Bring in the party',
    text: 'A name is enough to begin with.',
    kinds: ['pc'],
  },
  {
    title: 'Give them someone to meet',
    text: 'In the notes, [[brackets]] make a link, and %%this%% stays secret.',
    kinds: ['npc'],
  },
  {
    title: 'Give them something to do',
    text: 'A quest has steps to tick off, and clocks that fill as trouble grows.',
    kinds: ['quest'],
  },
  {
    title: 'Plan the first evening',
    text: 'List its scenes, cast and clues, then play it at the table.',
    kinds: ['session'],
  },
];

export function FirstSteps({ counts }: { counts: KindCounts }): ReactNode {
  const tools = useSlot('rosterTools').filter(({ adds }) => adds);
  const left = STEPS.filter(({ kinds }) => !kinds.some((kind) => counts[kind]));
  if (left.length === 0) return null;
  return (
    <Card
      title="First steps"
      tools={
        <span className="muted">
          {STEPS.length - left.length} of {STEPS.length} done
        </span>
      }
    >
      <ol className="bare first-steps">
        {STEPS.map((step) =>
          left.includes(step) ? (
            <li key={step.title} className="row wrap">
              <IconCircleDashed className="muted" aria-hidden />
              <div className="grow">
                <b>{step.title}</b>
                <p className="muted">{step.text}</p>
              </div>
              {step.kinds.map((kind) => (
                <Button
                  key={kind}
                  variant={kind === left[0]?.kinds[0] ? 'filled' : 'default'}
                  onClick={() => void createAndOpen(kind)}
                >
                  {newName(kind)}
                </Button>
              ))}
            </li>
          ) : (
            <li key={step.title} className="row muted">
              <IconCircleCheckFilled color="var(--accent)" role="img" aria-label="Done" />
              {step.title}
            </li>
          ),
        )}
      </ol>
      <div className="row wrap">
        <p className="muted grow">
          Have notes already? Drop a vault or a roster on this window. You can change the game under{' '}
          <Link href="/systems">Rule systems</Link>.
        </p>
        {tools.map((tool) => (
          <Button key={tool.label} variant="subtle" onClick={() => openRosterTool(tool)}>
            {tool.label}
          </Button>
        ))}
        <Button variant="subtle" onClick={openImport}>
          Import…
        </Button>
      </div>
    </Card>
  );
}
