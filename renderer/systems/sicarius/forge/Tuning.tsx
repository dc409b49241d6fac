import { Button } from '@mantine/core';
import { mapValues, pick } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { type Proposal, tuning } from '#shared/rules/systems/sicarius/item/tuning.ts';
import type { Web } from '#shared/rules/systems/sicarius/sheets/item.ts';
import { useInquiry, useNames } from '#renderer/features/world/index.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Labelled, Warnings } from '#renderer/ui/layout.tsx';
import { buttons, numeric, Table } from '#renderer/ui/sheet/Table.tsx';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { holderAmong } from '#shared/rules/world/holding.ts';

const HEADINGS = [
  'Design',
  numeric('Power', 'POW to make it'),
  numeric('Days', 'Expected days of work'),
  numeric('Fires', 'The chance that it fires in this realm'),
  numeric('Karm', 'The Karm that its maker earns'),
  buttons(1),
];

function take(part: SheetEditor<Web>, { web }: Proposal): Promise<unknown> {
  // The patch merges, so what the Web has and the proposal lacks is cleared by name.
  return part.set([], {
    ...pick(web, ['range', 'area', 'duration', 'multiplier', 'source', 'usesPerDay', 'maker']),
    effects: { ...mapValues(part.data.effects, () => null), ...web.effects },
    spellId: web.spellId ?? null,
    HSR: null,
  });
}

function Proposals({
  title,
  proposals,
  part,
}: {
  title: string;
  proposals: Proposal[];
  part: SheetEditor<Web>;
}): ReactNode {
  if (proposals.length === 0) return null;
  return (
    <>
      <tr>
        <th colSpan={HEADINGS.length} scope="colgroup" className="group">
          {title}
        </th>
      </tr>
      {proposals.map((proposal) => {
        const { changes, merit, pow, days, chance, karm } = proposal;
        const text = changes.join(' ') || 'As it stands.';
        return (
          <tr key={text}>
            <td>
              {text} {merit && <span className="muted">{merit}</span>}
            </td>
            {[pow, days, chance, karm].map((figure) => (
              <td key={figure.label} className="numeric">
                <FigureValue figure={figure} />
              </td>
            ))}
            <td>
              <Button
                variant="default"
                aria-label={`Take this design: ${text}`}
                onClick={() => void take(part, proposal)}
              >
                Take
              </Button>
            </td>
          </tr>
        );
      })}
    </>
  );
}

interface Props {
  item: Entry;
  webId: string;
  part: SheetEditor<Web>;
}

function Designs({ item, webId, part }: Props): ReactNode {
  const { making, maker: madeBy } = part.data;
  const holder = holderAmong(item.path);
  const [makerId, setMakerId] = useState(making?.makerId ?? (madeBy?.id || holder?.id));
  const [realmId, setRealmId] = useState<number>();
  const [maker] = useNames([makerId]);
  const answer = useInquiry(tuning, item.id, { webId, makerId: makerId ?? 0, realmId }, !!makerId);
  const { current, remedy, best = [], cheaper = [], obstacles = [] } = answer ?? {};
  const isBeaten = current && !best.some(({ changes }) => changes.length === 0);
  return (
    <div className="stack" style={{ gap: 8, marginTop: 8 }}>
      <div className="form">
        <Labelled label="Who makes it">
          <EntryPicker
            label="Who makes it"
            kinds={CHARACTERS}
            shown={maker?.name ?? 'Choose'}
            onPick={setMakerId}
          />
        </Labelled>
        <Labelled label="In which realm">
          <EntryPicker
            label="In which realm"
            kinds={['realm']}
            shown={answer?.realm?.name ?? item.realm?.name ?? 'Nowhere'}
            onPick={setRealmId}
          />
        </Labelled>
      </div>
      <Warnings label="What stops this design" items={obstacles} />
      {(current ?? remedy) && (
        <Table label="Designs" className="designs" headings={HEADINGS}>
          <Proposals title="Now" proposals={isBeaten ? [current] : []} part={part} />
          <Proposals
            title="The smallest change that allows it"
            proposals={remedy ? [remedy] : []}
            part={part}
          />
          <Proposals title="The best that do the same" proposals={best} part={part} />
          <Proposals title="Cheaper, if it may do less" proposals={cheaper} part={part} />
        </Table>
      )}
      {answer && !current && !remedy && (
        <p className="muted">
          No small change allows it. “Who could make this?” lists other makers.
        </p>
      )}
    </div>
  );
}

export function Tuning(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Tune it for a maker and a realm</summary>
      {open && <Designs {...props} />}
    </details>
  );
}
