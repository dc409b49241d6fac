import type { ReactNode } from 'react';
import type { Participant } from '#shared/features/encounters/commands.ts';
import type { Named } from '#shared/model/entry.ts';
import { isVital } from '#shared/rules/statBlock.ts';
import { useRead } from '#renderer/core/reads.ts';
import { StatBlocks, StatBlockView } from '#renderer/features/statBlocks/index.ts';
import { Face } from '#renderer/ui/Face.tsx';

/** Copies wear the face of their template. */
export function CombatantFace({
  combatant: { source, name },
  size,
}: {
  combatant: Participant;
  size: number;
}): ReactNode {
  return <Face entry={source ?? { name, kind: 'npc' }} size={size} />;
}

function OwnBlocks({ id }: { id: number }): ReactNode {
  const { data: entry } = useRead('entry.get', { id });
  return entry && <StatBlocks entry={entry} />;
}

/** A copy has wounds of its own, and nothing that it does may reach its template. */
function TemplateBlocks({ source }: { source: Named }): ReactNode {
  const { data: blocks = [] } = useRead('statBlock.list', { id: source.id });
  return blocks.map(({ system, name, sections }) => (
    <StatBlockView
      key={system}
      name={name}
      sections={sections.filter((section) => !isVital(section))}
      tools={<span className="muted">As {source.name}</span>}
    />
  ));
}

export function CombatantBlock({
  combatant: { role, source },
}: {
  combatant: Participant;
}): ReactNode {
  if (!source) return null;
  return role === 'copy' ? <TemplateBlocks source={source} /> : <OwnBlocks id={source.id} />;
}
