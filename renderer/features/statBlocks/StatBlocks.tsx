import type { ReactNode } from 'react';
import type { StatBlock } from '#shared/features/statBlocks/commands.ts';
import { KINDS } from '#shared/model/kinds.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { Offer } from '#renderer/ui/offers.tsx';
import { BuilderToggle } from './BuilderToggle.tsx';
import { useBuilding } from './building.ts';
import { useStatBlocks, type WithSheets } from './useStatBlocks.ts';
import { StatBlockView } from './StatBlockView.tsx';

interface Props {
  entry: WithSheets;
  /** Offers "Edit the sheet". Only an entry's own page has room for the builders. */
  withBuilders?: boolean;
  /** Only the pools and conditions. */
  vitals?: true;
}

const UNFILLED = [{ title: 'No numbers yet.', text: 'Rolls and fights need a filled sheet.' }];

function SheetBlock({
  entry,
  withBuilders,
  block: { system, name, sections, strangerIn },
  type,
}: Props & { block: StatBlock; type: SheetType }): ReactNode {
  const sheet = useSheet(entry, system, type.schema);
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
      live={{ id: entry.id, sheet }}
      tools={toggle('Edit the sheet')}
    />
  );
}

/** An entry's stat blocks, to read, roll and change. */
export function StatBlocks({ entry, withBuilders, vitals }: Props): ReactNode {
  const { subject } = KINDS[entry.kind];
  const systems = useSystems();
  const building = useBuilding(entry.id);
  const blocks = useStatBlocks(entry, vitals) ?? [];
  if (!subject) return null;
  return blocks.map((block) => {
    const type = systems?.find(({ id }) => id === block.system)?.sheets[subject];
    if (!type || (withBuilders && building.includes(block.system))) return null;
    return <SheetBlock key={block.system} {...{ entry, withBuilders, block, type }} />;
  });
}
