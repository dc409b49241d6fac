import type { ReactNode } from 'react';
import type { Participant } from '#shared/features/encounters/commands.ts';
import type { Named } from '#shared/model/entry.ts';
import type { Fight } from '#shared/rules/encounter/mode.ts';
import { isVital, type Roll } from '#shared/rules/statBlock.ts';
import { useEntry, useRead } from '#renderer/core/reads.ts';
import { OtherButton, StatBlocks, StatBlockView } from '#renderer/features/statBlocks/index.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { MoveButton } from './MoveButton.tsx';
import type { MoveInHand } from './useMove.ts';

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
  const entry = useEntry(id);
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

function Blocks({ fight, by }: { fight: Fight; by: Participant }): ReactNode {
  const { id, name, role, source } = by;
  if (source && role !== 'copy') return <OwnBlocks id={source.id} />;
  if (fight.block) return <StatBlockView name={name} sections={fight.block(id)} />;
  return source && <TemplateBlocks source={source} />;
}

/** The block of whoever is acting. Its attacks are moves of the fight. */
export function CombatantBlock({ fight, inHand }: { fight: Fight; inHand: MoveInHand }): ReactNode {
  const { by, moves } = inHand;
  function buttonFor(name: string, roll: Roll): ReactNode {
    const id = fight.moveFor?.(by.id, roll);
    const move = moves.find((one) => one.id === id);
    return move && <MoveButton {...{ name, move, inHand }} />;
  }
  return (
    <OtherButton value={buttonFor}>
      <Blocks fight={fight} by={by} />
    </OtherButton>
  );
}
