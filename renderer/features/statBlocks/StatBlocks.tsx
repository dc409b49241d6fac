import type { ReactNode } from 'react';
import type { StatBlock } from '#shared/features/statBlocks/commands.ts';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { setBuilding, useBuilding } from './building.ts';
import { StatBlockView } from './StatBlockView.tsx';

interface Props {
  entry: Pick<Entry, 'id' | 'kind' | 'sheets'>;
  /** Offers "Edit the sheet". Only an entry's own page has room for the builders. */
  withBuilders?: boolean;
  /** Only the pools and conditions. */
  vitals?: true;
}

function SheetBlock({
  entry,
  withBuilders,
  block: { system, name, sections },
  type,
}: Props & { block: StatBlock; type: SheetType }): ReactNode {
  const sheet = useSheet(entry, system, type.schema);
  const edit = withBuilders && (
    <button
      type="button"
      className="plain link"
      aria-label={`Edit the sheet: ${name}`}
      onClick={() => setBuilding(entry.id, system, true)}
    >
      Edit the sheet
    </button>
  );
  return (
    <StatBlockView name={name} sections={sections} live={{ id: entry.id, sheet }} tools={edit} />
  );
}

/** An entry's stat blocks, to read, roll and change. */
export function StatBlocks({ entry, withBuilders, vitals }: Props): ReactNode {
  const { subject } = KINDS[entry.kind];
  const systems = useSystems();
  const building = useBuilding(entry.id);
  const enabled = subject === 'realm' || Object.keys(entry.sheets).length > 0;
  const { data: blocks = [] } = useRead('statBlock.list', { id: entry.id, vitals }, { enabled });
  if (!subject || !enabled) return null;
  return blocks.map((block) => {
    const type = systems?.find(({ id }) => id === block.system)?.sheets[subject];
    if (!type || (withBuilders && building.includes(block.system))) return null;
    return <SheetBlock key={block.system} {...{ entry, withBuilders, block, type }} />;
  });
}
