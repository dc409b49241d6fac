import type { Input } from '#shared/contract/index.ts';
import type { RelationKey } from '#shared/features/relations/model.ts';
import { bind, type Binding } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';

export function keyOf({ entryId, type, otherId }: RelationKey): RelationKey {
  return { entryId, type, otherId };
}

export function idOf({ entryId, type, otherId }: RelationKey): string {
  return `${entryId} ${otherId} ${type}`;
}

export function bindRelation<Value>(
  relation: RelationKey,
  column: keyof Input<'relation.update'>['set'],
): Binding<Value> {
  return bind(`relation ${idOf(relation)}`, relation, [column], (set, base, run) =>
    call('relation.update', { ...keyOf(relation), set, base }, run),
  );
}
