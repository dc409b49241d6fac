import { Button, Popover, TextInput } from '@mantine/core';
import { IconBookmark, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { List } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useWaitingText } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { type Layout, queryOf, setLayout } from './layouts.ts';

export function Views({ list, columns }: { list: List; columns: string[] }): ReactNode {
  const [opened, setOpened] = useState(false);
  const [name, setName] = useWaitingText(
    {
      key: `new view of ${list}`,
      label: 'Name of a view',
      message: 'Open Views again to keep it.',
    },
    '',
  );
  const views = (useRead('view.list', {}).data ?? []).filter(
    (view) => view.layout.query.list === list,
  );

  function show(next: Layout): void {
    setLayout(next);
    setOpened(false);
  }
  async function save(): Promise<void> {
    const layout = { query: queryOf(list), columns };
    if ((await act('view.save', { name, layout })) !== undefined) setName('');
  }
  return (
    <Popover
      opened={opened}
      onChange={setOpened}
      width={280}
      position="bottom-end"
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <Button
          variant="subtle"
          color="gray"
          title="Views"
          leftSection={<IconBookmark size={15} />}
          onClick={() => setOpened(!opened)}
        >
          Views
        </Button>
      </Popover.Target>
      <Popover.Dropdown className="stack" style={{ gap: 8 }}>
        <LinkButton onClick={() => show({ query: { list } })}>
          Everything, standard columns
        </LinkButton>
        {views.map((view) => (
          <div key={view.name} className="row">
            <LinkButton className="grow" onClick={() => show(view.layout)}>
              {view.name}
            </LinkButton>
            <IconButton
              label={`Remove the view ${view.name}`}
              icon={IconX}
              onClick={() => act('view.remove', { list, name: view.name })}
            />
          </div>
        ))}
        <form className="row end" onSubmit={submitting(save)}>
          <TextInput
            className="grow"
            label="Keep this view as"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Button type="submit" variant="default">
            {views.some((view) => view.name === name.trim()) ? 'Replace' : 'Keep'}
          </Button>
        </form>
      </Popover.Dropdown>
    </Popover>
  );
}
