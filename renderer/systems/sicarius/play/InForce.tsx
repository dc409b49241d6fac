import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CharacterSheet } from '#shared/rules/systems/sicarius/sheets/character.ts';
import { countOf } from '#shared/text/numbers.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { useNow } from '#renderer/core/reads.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { MAX_INSTANT } from '#shared/model/timeLimits.ts';

type Bearing = Partial<
  Pick<CharacterSheet, 'lasting' | 'shield' | 'meditation' | 'form' | 'hiding'>
>;

function linesOf({
  lasting = {},
  shield,
  meditation,
  form,
  hiding,
}: Bearing): { name: string; until?: number; path: string[] }[] {
  return [
    shield && { name: `Shield (absorbs ${shield.absorbs})`, until: shield.until, path: ['shield'] },
    meditation && {
      name: `Meditation (+${meditation.bonus} for ${countOf(meditation.actions, 'action')}: ${meditation.field})`,
      until: meditation.until,
      path: ['meditation'],
    },
    form && { name: `${form.name} (${form.percent}% altered)`, path: ['form'] },
    hiding && {
      name: `Hiding from summoning (${hiding.margin})`,
      until: hiding.until,
      path: ['hiding'],
    },
    ...Object.entries(lasting).map(([key, effect]) => ({ ...effect, path: ['lasting', key] })),
  ].filter((line) => line !== undefined);
}

/** What lasts on a character, an item or a place. */
export function InForce({ sheet }: { sheet: SheetEditor<Bearing> }): ReactNode {
  const now = useNow();
  const lines = linesOf(sheet.data);
  if (lines.length === 0) return null;
  return (
    <Card title="In force">
      <ul className="bare row wrap">
        {lines.map(({ name, until = MAX_INSTANT, path }) => (
          <li key={path.join()} className="effect row">
            {name}
            {until < MAX_INSTANT && (
              <span className="muted">for {formatSpan(Math.max(0, until - now))}</span>
            )}
            <IconButton
              label={`End ${name}`}
              icon={IconX}
              onClick={() => sheet.set(path, undefined)}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}
