import { IconEye, IconEyeOff, IconPlus, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type Entry, type Field as FreeField, fieldName } from '#shared/model/entry.ts';
import { fold } from '#shared/text/fold.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { useOwnKind } from '#renderer/features/templates/index.ts';
import { textCodec } from '#renderer/ui/codecs.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { LinkedTextArea } from '#renderer/ui/markdown/LinkedTextArea.tsx';

function FieldRow({ field, isNew }: { field: FreeField; isNew: boolean }): ReactNode {
  const { id, name } = field;
  const revealed = field.visibility === 'players';
  return (
    <div>
      <div className="row" style={{ gap: 0 }}>
        <div className="grow">
          <Field
            label="Name of the field"
            className="quiet muted small"
            style={{ minHeight: 22, padding: '0 2px' }}
            binding={bindRow<string>('field.update', field, 'name')}
            codec={textCodec(fieldName)}
            autoFocus={isNew}
            onFocus={(event) => isNew && event.target.select()}
          />
        </div>
        <IconButton
          label={revealed ? `Hide ${name} from players` : `Reveal ${name} to players`}
          icon={revealed ? IconEye : IconEyeOff}
          onClick={() =>
            act('field.update', { id, set: { visibility: revealed ? 'hidden' : 'players' } })
          }
        />
        <IconButton
          label={`Remove the field ${name}`}
          icon={IconX}
          onClick={() => act('field.remove', { id })}
        />
      </div>
      <LinkedTextArea label={name} binding={bindRow('field.update', field, 'value')} />
    </div>
  );
}

export function FreeFields({ entry }: { entry: Entry }): ReactNode {
  const [added, setAdded] = useState<string>();

  const taken = new Set(entry.fields.map((field) => fold(field.name)));
  const missing = useOwnKind(entry)?.fields.filter((name) => !taken.has(fold(name))) ?? [];

  function add(): unknown {
    let name = 'New field';
    for (let number = 2; taken.has(fold(name)); number += 1) name = `New field ${number}`;
    setAdded(name);
    return act('field.set', { ids: [entry.id], name, value: '' });
  }
  return (
    <Card title="Fields" tools={<IconButton label="Add a field" icon={IconPlus} onClick={add} />}>
      {entry.fields.length === 0 && (
        <p className="muted">Anything with a name and a value: a wage, a motto, a debt.</p>
      )}
      {entry.fields.map((field) => (
        <FieldRow key={field.id} field={field} isNew={field.name === added} />
      ))}
      {missing.map((name) => (
        <button
          key={name}
          type="button"
          className="plain link row"
          onClick={() => void act('field.set', { ids: [entry.id], name, value: '' })}
        >
          <IconPlus size={13} /> {name}
        </button>
      ))}
    </Card>
  );
}
