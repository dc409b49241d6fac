import { Checkbox } from '@mantine/core';
import { xor } from 'es-toolkit';
import type { ReactNode } from 'react';
import { type Subject, SUBJECTS } from '#shared/model/kinds.ts';
import type { Definition, SheetDefinition } from '#shared/ownSystems/definition.ts';
import { usePicks } from '#renderer/core/useDraft.ts';
import { ListField } from '#renderer/ui/fields.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Items } from './lists.tsx';
import type { Part } from './part.ts';
import { TextSetting } from './settings.tsx';

const SUBJECT_NAMES: Record<Subject, string> = {
  character: 'Characters',
  item: 'Items',
  realm: 'Realms',
  place: 'Places',
  faction: 'Factions and groups',
  spell: 'Spells',
  note: 'Notes',
  quest: 'Quests',
  session: 'Game sessions',
  custom: 'Your own kinds',
};

function SheetSettings({ sheet }: { sheet: Part<SheetDefinition> }): ReactNode {
  const [subjects, pick] = usePicks('Who can have it', sheet.at('for').binding);
  return (
    <>
      <div className="form">
        <TextSetting label="Label" part={sheet.at('label')} />
      </div>
      <fieldset className="nested form">
        <legend>Who can have it</legend>
        {SUBJECTS.map((subject) => (
          <Checkbox
            key={subject}
            label={SUBJECT_NAMES[subject]}
            checked={subjects.includes(subject)}
            disabled={xor(subjects, [subject]).length === 0}
            onChange={() => pick(xor(subjects, [subject]))}
          />
        ))}
      </fieldset>
      {subjects.includes('custom') && (
        <ListField label="Own kinds that start with it" binding={sheet.at('ownKinds').binding} />
      )}
    </>
  );
}

export function SheetsPane({ system }: { system: Part<Definition> }): ReactNode {
  return (
    <>
      <Card title="Sheets">
        <p className="muted">
          A system has a sheet for each sort of thing that has numbers: a hero, a ship, a weapon. A
          new entry starts with the first one that it can have.
        </p>
        <Items
          noun="sheet"
          list={system.at('sheets')}
          fewest={1}
          create={(id, label) => ({
            id,
            label,
            for: ['character'],
            sections: [{ title: 'Basics' }],
          })}
          summary={(sheet) => sheet.for.map((subject) => SUBJECT_NAMES[subject]).join(', ')}
        >
          {(sheet) => <SheetSettings sheet={sheet} />}
        </Items>
      </Card>
      <Card title="The system">
        <div className="form">
          <TextSetting label="Name of the game" part={system.at('name')} />
          <TextSetting label="Description" blank="None" wide part={system.at('about')} />
        </div>
      </Card>
    </>
  );
}
