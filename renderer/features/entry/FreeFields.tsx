import { IconX } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { findLinks } from '#shared/markdown/links.ts';
import {
  type EntryHead,
  type Field as FreeField,
  fieldName,
  isDisplaySetting,
} from '#shared/model/entry.ts';
import { fold } from '#shared/text/fold.ts';
import { countOf } from '#shared/text/numbers.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { useOwnKind } from '#renderer/features/templates/index.ts';
import { textCodec } from '#renderer/ui/codecs.ts';
import { FactRow } from '#renderer/ui/Fact.tsx';
import { Field } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { InPlace, useHasDraft } from '#renderer/ui/InPlace.tsx';
import { LinkedTextArea } from '#renderer/ui/markdown/LinkedTextArea.tsx';
import { Prose } from '#renderer/ui/markdown/Prose.tsx';
import { OfferButton } from '#renderer/ui/offers.tsx';
import { EyeButton } from '#renderer/ui/EyeButton.tsx';

/** A value of more letters than this stands under its name, where it has the whole width. */
const LONG_VALUE = 60;
/** Of many fields only the first are drawn at once, so that the rest of the page stays in reach. */
const [MANY_FIELDS, FIRST_FIELDS] = [20, 14];

/** `asked` is the field that was just added: "name" if it has yet to be named. */
function FieldRow({ field, asked }: { field: FreeField; asked?: 'name' | 'value' }): ReactNode {
  const { id, name, value } = field;
  const nameBinding = bindRow<string>('field.update', field, 'name');
  const valueBinding = bindRow<string>('field.update', field, 'value');
  const [opens, setOpens] = useState(asked);
  const [isKept, setKept] = useState(asked !== undefined);
  const row = useRef<HTMLDivElement>(null);
  const hasDraft = useHasDraft([nameBinding, valueBinding]);
  if (value === '' && !isKept && !hasDraft) {
    const fillIn = (): void => {
      setKept(true);
      setOpens('value');
    };
    return <OfferButton text={name} onClick={fillIn} />;
  }
  const revealed = field.visibility === 'players';
  // Naming a new field leads on to its value, unless the user has gone elsewhere.
  const afterNaming = (): void =>
    setOpens(value === '' && row.current?.matches(':focus-within') ? 'value' : undefined);
  const caption = (
    <InPlace
      label={`the name of ${name}`}
      shown={name}
      bindings={[nameBinding]}
      startsOpen={opens === 'name'}
      onClose={afterNaming}
    >
      <Field
        label="Name of the field"
        binding={nameBinding}
        codec={textCodec(fieldName)}
        onFocus={(event) => event.target.select()}
      />
    </InPlace>
  );
  return (
    <div
      ref={row}
      className="free-field touchable"
      data-long={value.length > LONG_VALUE || undefined}
    >
      <FactRow label={caption}>
        <div className="row">
          <div className="grow">
            <InPlace
              key={String(opens === 'value')}
              label={name}
              shown={findLinks(value).length > 0 ? <Prose text={value} /> : value}
              bindings={[valueBinding]}
              startsOpen={opens === 'value'}
              onOpen={() => setKept(true)}
            >
              <LinkedTextArea label={name} binding={valueBinding} />
            </InPlace>
          </div>
          <span className="on-touch">
            <IconButton
              label={`Remove the field ${name}`}
              icon={IconX}
              onClick={() => act('field.remove', { id })}
            />
          </span>
          <span className={revealed ? 'row' : 'on-touch'}>
            <EyeButton
              what={name}
              visibility={field.visibility}
              onChange={(visibility) => act('field.update', { id, set: { visibility } })}
            />
          </span>
        </div>
      </FactRow>
    </div>
  );
}

export function FreeFields({ entry }: { entry: EntryHead }): ReactNode {
  const [added, setAdded] = useState<{ name: string; asked: 'name' | 'value' }>();
  const [showsAll, setShowsAll] = useState(false);
  const taken = new Set(entry.fields.map((field) => fold(field.name)));
  const missing = useOwnKind(entry)?.fields.filter((name) => !taken.has(fold(name))) ?? [];
  // Empty fields take no room here, and one that is filled in now must not fold another away.
  const [folded] = useState(() => {
    const ordinary = entry.fields.filter(({ name, value }) => value && !isDisplaySetting(name));
    return new Set(
      ordinary.length > MANY_FIELDS ? ordinary.slice(FIRST_FIELDS).map(({ id }) => id) : [],
    );
  });
  const shown = entry.fields.filter(
    ({ id, name }) => showsAll || !(folded.has(id) || isDisplaySetting(name)),
  );
  const more = entry.fields.length - shown.length;

  function add(name: string, asked: 'name' | 'value'): unknown {
    setAdded({ name, asked });
    return act('field.set', { ids: [entry.id], name, value: '' });
  }
  function addUnnamed(): unknown {
    let name = 'New field';
    for (let number = 2; taken.has(fold(name)); number += 1) name = `New field ${number}`;
    return add(name, 'name');
  }
  return (
    <>
      {shown.map((field) => (
        <FieldRow
          key={field.id}
          field={field}
          asked={field.name === added?.name ? added.asked : undefined}
        />
      ))}
      {more > 0 && (
        <button type="button" className="plain muted small" onClick={() => setShowsAll(true)}>
          Show {countOf(more, 'more field')}
        </button>
      )}
      {missing.map((name) => (
        <OfferButton key={name} text={name} onClick={() => add(name, 'value')} />
      ))}
      <OfferButton text="field" label="Add a field" onClick={addUnnamed} />
    </>
  );
}
