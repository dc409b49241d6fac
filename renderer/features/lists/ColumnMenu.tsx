import { Button, Combobox, useCombobox } from '@mantine/core';
import { type Icon, IconCheck } from '@tabler/icons-react';
import { groupBy } from 'es-toolkit';
import { type ReactNode, useEffect, useState } from 'react';
import type { Column } from '#shared/model/list.ts';
import { bestMatches } from '#renderer/ui/bestMatches.ts';

interface Props {
  label: string;
  icon: Icon;
  columns: Column[];
  /** With this the menu ticks what is chosen and stays open. */
  chosen?: string[];
  onPick(key: string): void;
}

export function ColumnMenu({ label, icon: Glyph, columns, chosen, onPick }: Props): ReactNode {
  const [text, setText] = useState('');
  const combobox = useCombobox({
    onDropdownOpen: () => combobox.focusSearchInput(),
    onDropdownClose: () => setText(''),
  });
  const matching = combobox.dropdownOpened
    ? bestMatches(text, columns, (column) => [column.label, column.title ?? ''])
    : [];
  const { selectFirstOption } = combobox;
  useEffect(() => {
    if (text !== '') selectFirstOption();
  }, [text, selectFirstOption]);
  return (
    <Combobox
      store={combobox}
      width={280}
      keepMounted={false}
      onOptionSubmit={(key) => {
        onPick(key);
        if (!chosen) combobox.closeDropdown();
      }}
    >
      <Combobox.Target targetType="button" withAriaAttributes={false}>
        <Button
          variant="subtle"
          color="gray"
          title={label}
          leftSection={<Glyph size={15} />}
          onClick={() => combobox.toggleDropdown()}
        >
          {label}
        </Button>
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Search
          aria-label="Find a stat, skill or field"
          placeholder="Find a stat, skill or field"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Combobox.Options aria-label={label} mah={340} style={{ overflowY: 'auto' }}>
          {Object.entries(groupBy(matching, (column) => column.group)).map(([group, members]) => (
            <Combobox.Group key={group} label={group}>
              {members.map(({ key, label: name, title }) => (
                <Combobox.Option key={key} value={key} className="row">
                  <span className="grow">
                    {name}
                    {title && !title.startsWith(name) && ` · ${title}`}
                  </span>
                  {chosen?.includes(key) && <IconCheck size={14} aria-label="shown" />}
                </Combobox.Option>
              ))}
            </Combobox.Group>
          ))}
          {matching.length === 0 && <Combobox.Empty>Nothing found</Combobox.Empty>}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
