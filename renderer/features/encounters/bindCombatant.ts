import type { Participant } from '#shared/features/encounters/commands.ts';
import { bind, type Binding } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';

export function bindCombatant<Value>(
  id: number,
  combatant: Participant,
  ...path: string[]
): Binding<Value> {
  return bind(`combatant ${id} ${combatant.id}`, combatant, path, (set, base, run) =>
    call('combatant.update', { id, combatant: combatant.id, set, base }, run),
  );
}
