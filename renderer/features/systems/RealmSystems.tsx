import { Checkbox } from '@mantine/core';
import { xor } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Realm } from '#shared/model/entry.ts';
import { systemIds } from '#shared/rules/loadedSystems.ts';
import { holdsIn, type RuleSystem } from '#shared/rules/system.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { usePicks } from '#renderer/core/useDraft.ts';
import { Fact } from '#renderer/ui/Fact.tsx';
import { useSystems } from '#renderer/core/systems.ts';

type Where = Pick<Realm, 'id' | 'name' | 'details'>;

export function HoldsBox({
  realm,
  system,
  labelled,
}: {
  realm: Where;
  system: RuleSystem;
  labelled?: boolean;
}): ReactNode {
  // A realm that names no systems has them all, those that are switched off too.
  const [systems, pick] = usePicks<string>(
    `Rule systems of ${realm.name}`,
    bindRow('entry.update', realm, 'details', 'systems'),
    systemIds(),
  );
  return (
    <Checkbox
      label={labelled && system.name}
      aria-label={`${system.name} holds in ${realm.name}`}
      checked={systems.includes(system.id)}
      onChange={() => pick(xor(systems, [system.id]))}
    />
  );
}

export function RealmSystems({ realm }: { realm: Where }): ReactNode {
  const on = useSystems();
  // With one system, which holds, there is nothing to choose.
  if (!on || (on.length < 2 && on.every(({ id }) => holdsIn(realm.details, id)))) return null;
  const names = on.filter(({ id }) => holdsIn(realm.details, id)).map(({ name }) => name);
  return (
    <Fact label="Rule systems" shown={names.join(', ') || 'None holds here'}>
      <div className="stack tight">
        {on.map((system) => (
          <HoldsBox key={system.id} realm={realm} system={system} labelled />
        ))}
      </div>
    </Fact>
  );
}
