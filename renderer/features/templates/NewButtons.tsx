import { ActionIcon, Button, Menu } from '@mantine/core';
import { IconChevronDown, IconTemplate } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { KINDS, kindsIn, type List } from '#shared/model/kinds.ts';
import { AttachButton } from '#renderer/features/files/index.ts';
import { createAndOpen, newName } from '#renderer/ui/navigation.ts';
import { createFrom, TEMPLATES_PATH, useTemplates } from './templates.ts';

/** The ways to add to a list: a blank entry of each of its kinds, or one from a template. */
export function NewButtons({ list }: { list: List }): ReactNode {
  const templates = useTemplates().filter(({ kind }) => KINDS[kind].list === list);
  const own = list === 'custom';
  if (list === 'files') return <AttachButton label="Attach files" />;
  return (
    <>
      {own && (
        <Button variant="default" onClick={() => navigate(TEMPLATES_PATH)}>
          Define a kind
        </Button>
      )}
      {templates.length > 0 && (
        <Menu position="bottom-end">
          <Menu.Target>
            {own ? (
              <Button rightSection={<IconChevronDown size={14} />}>New</Button>
            ) : (
              <ActionIcon
                variant="default"
                size={30}
                aria-label="From a template"
                title="From a template"
              >
                <IconTemplate size={16} />
              </ActionIcon>
            )}
          </Menu.Target>
          <Menu.Dropdown>
            {templates.map((template) => (
              <Menu.Item key={template.id} onClick={() => void createFrom(template)}>
                {template.name}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      {!own &&
        kindsIn(list)
          .toReversed()
          .map((kind, index, { length }) => (
            <Button
              key={kind}
              variant={index === length - 1 ? 'filled' : 'default'}
              onClick={() => void createAndOpen(kind)}
            >
              {newName(kind)}
            </Button>
          ))}
    </>
  );
}
