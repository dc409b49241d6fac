import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import {
  bookSheet,
  ENERGY,
  type Sorcerer,
  sorcererSheet,
} from '#shared/rules/systems/energy/sheets.ts';
import { tooCostly } from '#shared/rules/systems/energy/sheetTypes.ts';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Lasting } from '#renderer/ui/sheet/Remaining.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { useHolder } from '#renderer/ui/sheet/useHolder.ts';
import { OpenPortals } from './RealmSection.tsx';
import { SpellBook } from './SpellBook.tsx';

export function SorcererSection({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, ENERGY, sorcererSheet);
  return (
    <>
      <Card
        title="Sorcerer"
        tools={
          <DeedButton deed="energy.openPortal" actorId={entry.id}>
            Open a portal
          </DeedButton>
        }
      >
        <Fields
          sheet={sheet}
          of="the sorcerer"
          narrow
          labels={{
            intuition: 'Intuition',
            defiance: 'Defiance',
            willpower: 'Willpower',
            mostEnergy: { label: 'Most energy', placeholder: 'any' },
            health: { label: 'Health', placeholder: 'not set' },
            damage: 'Damage taken',
          }}
        />
        <Warnings label="Spells out of reach" items={tooCostly(sheet.data)} />
      </Card>
      {entry.realm && <OpenPortals realmId={entry.realm.id} travellers={[entry.id]} />}
      <Lasting
        title="Running spells"
        noun="running spell"
        list={partOf<Sorcerer['running']>(sheet, 'running')}
        columns={[{ label: 'Spell', cell: ({ name, hold }) => (hold ? `Held by ${name}` : name) }]}
      />
      <SpellBook
        list={partOf(sheet, 'spells')}
        ownerId={entry.id}
        casterId={entry.id}
        mostEnergy={sheet.data.mostEnergy}
      />
    </>
  );
}

export function BookSection({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, ENERGY, bookSheet);
  const holder = useHolder(entry);
  const casterId = holder?.sheets[ENERGY] ? holder.id : undefined;
  return <SpellBook list={partOf(sheet, 'spells')} ownerId={entry.id} casterId={casterId} />;
}
