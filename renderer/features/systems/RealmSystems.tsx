import { Checkbox } from '@mantine/core';
import { xor } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Realm } from '#shared/model/entry.ts';
import { systemIds } from '#shared/rules/loadedSystems.ts';
import { holdsIn, type RuleSystem } from '#shared/rules/system.ts';
import { act } from '#renderer/core/writes.ts';
import { Fact } from '#renderer/ui/Fact.tsx';
import { useSystems } from '#renderer/core/systems.ts';

type Where = Pick<Realm, 'id' | 'name' | 'details'>;

export function HoldsBox({
  realm: { id, name, details },
  system,
  labelled,
}: {
  realm: Where;
  system: RuleSystem;
  labelled?: boolean;
}): ReactNode {
  // A realm that names no systems has them all, those that are switched off too.
  const systems = xor(details.systems ?? systemIds(), [system.id]);
  return (
    <Checkbox
      label={labelled && system.name}
      aria-label={`${system.name} holds in ${name}`}
      checked={holdsIn(details, system.id)}
      onChange={() => void act('entry.update', { id, set: { details: { systems } } })}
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
