import type { Participant } from '../../shared/contract/encounters.ts';
import { bind, type Binding } from '../core/bindings.ts';
import { call } from '../core/connection.ts';

export function bindCombatant<Value>(
  id: number,
  combatant: Participant,
  ...path: string[]
): Binding<Value> {
  return bind(`combatant ${id} ${combatant.id}`, combatant, path, (set, base, run) =>
    call('combatant.update', { id, combatant: combatant.id, set, base }, run),
  );
}
