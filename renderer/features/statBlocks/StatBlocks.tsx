import { type ReactNode, useMemo } from 'react';
import { z } from 'zod';
import type { StatBlock } from '#shared/features/statBlocks/commands.ts';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { Offer } from '#renderer/ui/offers.tsx';
import { BuilderToggle } from './BuilderToggle.tsx';
import { useBuilding } from './building.ts';
import { useStatBlocks } from './useStatBlocks.ts';
import { StatBlockView } from './StatBlockView.tsx';

interface Props {
  entry: Pick<Entry, 'id' | 'kind' | 'sheets'>;
  /** Offers "Edit the sheet". Only an entry's own page has room for the builders. */
  withBuilders?: boolean;
  /** Only the pools and conditions. */
  vitals?: true;
}

const ANY_SHEET = z.unknown();
const UNFILLED = [{ title: 'No numbers yet.', text: 'Rolls and fights need a filled sheet.' }];

function SheetBlock({
  entry,
  withBuilders,
  block: { system, name, sections, strangerIn, isWritten },
}: Props & { block: StatBlock }): ReactNode {
  const { subject } = KINDS[entry.kind];
  // The core has worked the block out, so it can be read and rolled before the rules have loaded.
  const [rules] = useSystems(useMemo(() => [system], [system])) ?? [];
  const schema = subject && rules?.sheets[subject]?.schema;
  const sheet = useSheet(entry, system, schema ?? ANY_SHEET);
  const toggle = (text: string): ReactNode =>
    withBuilders && (
      <BuilderToggle entryId={entry.id} system={system} name={name}>
        {text}
      </BuilderToggle>
    );
  // Any other entry may do without numbers for ever, but a player character's are the next thing to fill in.
  if (sections.length === 0 && withBuilders && entry.kind === 'pc')
    return <StatBlockView name={name} sections={UNFILLED} tools={toggle('Edit the sheet')} />;
  if (sections.length === 0) return withBuilders && <Offer>{toggle(`sheet: ${name}`)}</Offer>;
  const warning = {
    title: 'Here',
    chips: [{ text: `It does not hold in ${strangerIn}`, bad: true }],
  };
  return (
    <StatBlockView
      name={name}
      system={system}
      sections={strangerIn ? [warning, ...sections] : sections}
      folded={withBuilders && isWritten}
      live={{ id: entry.id, sheet: schema && sheet }}
      tools={toggle('Edit the sheet')}
    />
  );
}

/** An entry's stat blocks, to read, roll and change. */
export function StatBlocks({ entry, withBuilders, vitals }: Props): ReactNode {
  const building = useBuilding(entry.id);
  const blocks = useStatBlocks(entry.id, vitals) ?? [];
  return blocks
    .filter(({ system }) => !withBuilders || !building.includes(system))
    .map((block) => <SheetBlock key={block.system} {...{ entry, withBuilders, block }} />);
}
