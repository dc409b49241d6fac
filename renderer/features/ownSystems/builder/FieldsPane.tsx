import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RemovedField, SheetDefinition } from '#shared/ownSystems/definition.ts';
import { complain } from '#renderer/core/writes.ts';
import { AddBox } from '#renderer/ui/AddBox.tsx';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Fields } from './Fields.tsx';
import { ItemTools } from './lists.tsx';
import type { PaneProps, Part } from './part.ts';
import { FlagSetting } from './settings.tsx';

/** What a removed field is called, and how it goes back: a column to its list, any other to its section. */
function wayBack(
  sheet: Part<SheetDefinition>,
  { field, from }: RemovedField,
): [string, () => Promise<unknown>] {
  const sections = sheet.at('sections');
  const list = sections
    .items()
    .flatMap((section) => section.at('fields').items())
    .find(({ value }) => value.id === field.id);
  if (list?.value.type === 'list' && field.type === 'list') {
    const [columns, [column]] = [list.narrowed(list.value).at('columns'), field.columns];
    return [`${field.label}: ${column?.label}`, () => columns.add(column)];
  }
  // What was secret stays so, even if its section is open now.
  const section = sections
    .items()
    .find(({ value }) => value.title === from.title && (value.secret === true || !from.secret));
  return [
    field.label,
    () => section?.at('fields').add(field) ?? sections.add({ ...from, fields: [field] }),
  ];
}

function Removed({ sheet }: PaneProps): ReactNode {
  if (sheet.value.removed.length === 0) return null;
  return (
    <Card title="Removed fields">
      <p className="muted">Every sheet still holds its values for these.</p>
      <div className="row wrap">
        {sheet.value.removed.map((removed, place) => {
          const [name, putBack] = wayBack(sheet, removed);
          return (
            <Button key={place} variant="default" onClick={() => void putBack().catch(complain)}>
              Put back {name}
            </Button>
          );
        })}
      </div>
    </Card>
  );
}

export function FieldsPane(props: PaneProps): ReactNode {
  const sections = props.sheet.at('sections');
  return (
    <>
      {sections.items().map((section, place) => (
        <section key={place} className="card stack tight" aria-label={section.value.title}>
          <header className="row wrap touchable">
            <span className="grow section-title">
              <BoundControl
                deferred
                className="quiet"
                field={{ type: 'text', label: 'Title of the section' }}
                binding={section.at('title').binding}
              />
            </span>
            <FlagSetting label="Large numbers" part={section.at('scores')} />
            <FlagSetting label="Secret" part={section.at('secret')} />
            <ItemTools
              name={`the section ${section.value.title}`}
              item={section}
              count={sections.value.length}
            />
          </header>
          <Fields sheet={props.sheet} noun="field" list={section.at('fields')} />
        </section>
      ))}
      <AddBox noun="section" entryId={sections.key} onAdd={(title) => sections.add({ title })} />
      <Removed {...props} />
    </>
  );
}
