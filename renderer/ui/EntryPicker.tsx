import { Combobox, useCombobox } from '@mantine/core';
import { IconPlus, IconSelector } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import { type Kind, KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import { fold } from '#shared/text/fold.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';

interface Props {
  label: string;
  /** Left out, any entry can be picked. */
  kinds?: Kind[];
  onPick(id: number): unknown;
  /** The present choice. Without it the picker is a button that adds something. */
  shown?: string;
  /** Stands alone for the label, where the words around it say the rest. */
  brief?: string;
  /** Offers no entry at all, under this name. */
  none?: { label: string; onPick(): unknown };
  /** Offers to make an entry of these kinds from a name that is not found. */
  creates?: Kind[];
  except?: number;
  /** Looks like a button among other buttons. */
  boxed?: boolean;
}

const NONE = 'none';

export function EntryPicker({
  label,
  kinds = [...KIND_IDS],
  onPick,
  shown,
  brief,
  none,
  creates = [],
  except,
  boxed,
}: Props): ReactNode {
  const [text, setText] = useState('');
  const combobox = useCombobox({
    onDropdownOpen: () => combobox.focusSearchInput(),
    onDropdownClose: () => setText(''),
  });
  const search = { text, kinds, namesOnly: true, limit: 30 };
  const { data, isPlaceholderData } = useRead('search', search, {
    enabled: combobox.dropdownOpened,
    keep: true,
  });
  const hits = (data ?? []).filter(({ id }) => id !== except);
  const name = text.trim();
  const isNew =
    name !== '' && !isPlaceholderData && !hits.some((hit) => fold(hit.name) === fold(name));

  const { selectFirstOption } = combobox;
  useEffect(() => {
    if (data) selectFirstOption();
  }, [data, isNew, selectFirstOption]);

  function close(): void {
    combobox.closeDropdown();
    combobox.targetRef.current?.focus();
  }

  async function submit(value: string): Promise<void> {
    close();
    if (value === NONE) return void none?.onPick();
    const kind = creates.find((option) => option === value);
    const [id] = kind
      ? ((await act('entry.create', { entries: [{ kind, name }] })) ?? [])
      : [Number(value)];
    if (id) onPick(id);
  }

  function onKeyDownCapture(event: KeyboardEvent): void {
    const early = event.key === 'Enter' && (isPlaceholderData || !data);
    if (!early && event.key !== 'Tab') return;
    event.stopPropagation();
    // Tab then goes on from the button.
    if (!early) return close();
    event.preventDefault();
    // The list on show is still that of other text, so the best match is asked for.
    void act('search', search).then((fresh) => {
      const value = fresh?.find(({ id }) => id !== except)?.id ?? (name && creates[0]);
      return value ? submit(String(value)) : undefined;
    });
  }

  const isChoice = shown !== undefined || boxed;
  return (
    <Combobox
      store={combobox}
      width={290}
      position="bottom-start"
      keepMounted={false}
      onOptionSubmit={(value) => void submit(value)}
    >
      <Combobox.Target targetType="button" withAriaAttributes={false}>
        <button
          type="button"
          className={isChoice ? 'input row' : 'plain link row'}
          style={{ display: 'flex', gap: 4, cursor: 'pointer', width: boxed ? 'auto' : undefined }}
          aria-label={shown === undefined ? label : `${label}: ${shown}`}
          aria-haspopup="listbox"
          onClick={() => combobox.toggleDropdown()}
        >
          {!isChoice && !brief && <IconPlus size={13} />}
          <span className="clipped grow">{shown ?? brief ?? label}</span>
          {isChoice && <IconSelector size={14} className="muted" style={{ marginRight: -4 }} />}
        </button>
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Search
          onKeyDownCapture={onKeyDownCapture}
          aria-label="Find by name"
          placeholder="Find by name"
          maxLength={200}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Combobox.Options aria-label={label} mah={280} style={{ overflowY: 'auto' }}>
          {hits.map((hit) => (
            <Combobox.Option key={hit.id} value={String(hit.id)}>
              {hit.name}{' '}
              <span style={{ opacity: 0.8 }} className="small">
                · {hit.where ?? KINDS[hit.kind].name}
              </span>
            </Combobox.Option>
          ))}
          {isNew &&
            creates.map((kind) => (
              <Combobox.Option key={kind} value={kind}>
                Create the {KINDS[kind].noun} “{name}”
              </Combobox.Option>
            ))}
          {none && name === '' && <Combobox.Option value={NONE}>{none.label}</Combobox.Option>}
          {data && hits.length === 0 && !(isNew && creates.length > 0) && (
            <Combobox.Empty>
              {name === '' && creates.length > 0 ? 'Type a name to create one' : 'Nothing found'}
            </Combobox.Empty>
          )}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
