import { Combobox, useCombobox } from '@mantine/core';
import { IconDice6, IconNote } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import type { Input } from '#shared/contract/index.ts';
import { type Meaning, meaningOf } from '#shared/features/play/typed.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold } from '#shared/text/fold.ts';
import { ask, call } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { useNewText } from '#renderer/core/useDraft.ts';
import { DraftProblem } from '#renderer/ui/DraftProblem.tsx';
import { Face } from '#renderer/ui/Face.tsx';
import { KeyHint, keyLabel } from '#renderer/ui/shortcuts.tsx';
import { openId, openOnTable, wantsBox } from './actions.ts';

const LABEL = 'Note, dice or name';
const LONGEST_NAME = 200;

const searchFor = (text: string): Input<'search'> => ({ text, namesOnly: true, limit: 6 });

const mayBeName = ({ type, text }: Meaning): boolean =>
  type !== 'dice' && text !== '' && text.length <= LONGEST_NAME;

/** After `@` the best match opens. Without it only a whole name does, and all else is a note. */
async function carryOut(typed: string): Promise<unknown> {
  const meaning = meaningOf(typed);
  const { type, text } = meaning;
  if (type === 'dice') {
    const who = text.includes('@') && openId.get();
    return call('dice.roll', { formula: text, ids: who ? [who] : [] });
  }
  if (type === 'note') {
    const id = await call('stage.enter', { text });
    return id && openOnTable(id);
  }
  const [best] = mayBeName(meaning) ? await ask('search', searchFor(text)) : [];
  if (best) return openOnTable(best.id);
  throw new Refusal(`Nothing is named “${text}”. Leave out the @ to make it a note.`);
}

/** Says what Enter will do. */
function Hint({ meaning: { type }, opens }: { meaning: Meaning; opens: boolean }): ReactNode {
  if (opens) return 'Enter opens it';
  if (type === 'name') return null;
  const Glyph = type === 'dice' ? IconDice6 : IconNote;
  return (
    <>
      <Glyph size={14} /> {type === 'dice' ? 'Enter rolls it' : 'Enter notes it'}
    </>
  );
}

export function Box(): ReactNode {
  // Text that is left behind becomes a note, since nobody is there to see it rolled or opened.
  const { typed, state, change, enter } = useNewText(LABEL, 'new quick note', (text) =>
    call('quickNote.add', { text }),
  );
  const combobox = useCombobox();
  const box = useRef<HTMLTextAreaElement>(null);
  const wanted = useSignal(wantsBox);
  useEffect(() => {
    if (wanted) box.current?.focus();
    wantsBox.set(false);
  }, [wanted]);

  const meaning = meaningOf(typed);
  const enabled = mayBeName(meaning);
  const { data } = useRead('search', searchFor(meaning.text), { enabled, keep: true });
  const hits = (enabled && data) || [];
  const opens =
    hits[0] !== undefined && (meaning.type === 'name' || fold(hits[0].name) === fold(meaning.text));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') box.current?.blur();
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    // With a name chosen by the arrow keys, Enter belongs to the list.
    if (hits.length === 0 || combobox.getSelectedOptionIndex() < 0) void enter(carryOut);
  }

  return (
    <Combobox
      store={combobox}
      keepMounted={false}
      onOptionSubmit={(id) => {
        combobox.closeDropdown();
        void enter(() => openOnTable(Number(id)));
      }}
    >
      <div className="field play-box">
        <Combobox.Target withAriaAttributes={hits.length > 0}>
          <textarea
            ref={box}
            className="input"
            rows={1}
            aria-label={LABEL}
            aria-keyshortcuts={keyLabel('quickNote')}
            placeholder="Note something, roll 2d6, or type a name"
            value={typed}
            onChange={(event) => {
              change(event.target.value);
              combobox.openDropdown();
              combobox.resetSelectedOption();
            }}
            onBlur={() => combobox.closeDropdown()}
            onKeyDown={onKeyDown}
          />
        </Combobox.Target>
        <span className="hint row muted small">
          {typed.trim() === '' ? (
            <KeyHint name="quickNote" />
          ) : (
            <Hint meaning={meaning} opens={opens} />
          )}
        </span>
        <DraftProblem state={state} />
      </div>
      <Combobox.Dropdown hidden={hits.length === 0}>
        <Combobox.Options aria-label="Entries">
          {hits.map((hit) => (
            <Combobox.Option key={hit.id} value={String(hit.id)} className="row">
              <Face entry={hit} /> {hit.name}
              <span className="small">· {hit.where ?? KINDS[hit.kind].name}</span>
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
