import { Button, Menu } from '@mantine/core';
import { IconTrash, IconTemplate } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { Template } from '#shared/features/templates/commands.ts';
import { entryName } from '#shared/model/entry.ts';
import { BUILT_IN_KINDS, type Kind, KINDS } from '#shared/model/kinds.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { Chooser } from '#renderer/ui/Chooser.tsx';
import { textCodec } from '#renderer/ui/codecs.ts';
import { Field, ListField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, Empty, Labelled } from '#renderer/ui/layout.tsx';
import { MarkdownField } from '#renderer/ui/markdown/MarkdownField.tsx';
import { createFrom, templatePath, TEMPLATES_PATH, useTemplates } from './templates.ts';

const describe = ({ kind }: Template): string =>
  kind === 'custom' ? 'A kind of your own' : `${KINDS[kind].name} template`;

async function add(kind: Kind): Promise<void> {
  const id = await act('template.add', {
    kind,
    name: kind === 'custom' ? 'Unnamed kind' : 'Unnamed template',
  });
  if (id) navigate(templatePath(id));
}

function TemplateCard({ template }: { template: Template }): ReactNode {
  const unnamed = template.name.startsWith('Unnamed ');
  return (
    <Card
      title={describe(template)}
      tools={
        <>
          <Button variant="default" onClick={() => void createFrom(template)}>
            Make one
          </Button>
          <IconButton
            large
            label={`Remove ${template.name}`}
            icon={IconTrash}
            onClick={() => act('template.remove', { id: template.id })}
          />
        </>
      }
    >
      <Labelled label="Name">
        <Field
          label="Name"
          autoFocus={unnamed}
          onFocus={({ target }) => unnamed && target.select()}
          binding={bindRow<string>('template.update', template, 'name')}
          codec={textCodec(entryName)}
        />
      </Labelled>
      <ListField label="Fields" binding={bindRow('template.update', template, 'fields')} />
      <ListField label="Tags" binding={bindRow('template.update', template, 'tags')} />
      <Labelled label="Notes to start from">
        <MarkdownField
          label="Notes to start from"
          binding={bindRow('template.update', template, 'body')}
        />
      </Labelled>
      {template.kind === 'custom' && (
        <p className="muted">
          Entries of this kind offer its fields, also those added later. Taking a field off the kind
          deletes no value.
        </p>
      )}
    </Card>
  );
}

export function TemplatesScreen(): ReactNode {
  const templates = useTemplates();
  const [, route] = useRoute(`${TEMPLATES_PATH}/:id`);
  const shown = templates.find(({ id }) => String(id) === route?.id) ?? templates[0];
  return (
    <div className="screen">
      <header className="row">
        <h1 className="grow">Templates</h1>
        <Menu position="bottom-end">
          <Menu.Target>
            <Button variant="default">New template</Button>
          </Menu.Target>
          <Menu.Dropdown>
            {BUILT_IN_KINDS.map((kind) => (
              <Menu.Item key={kind} onClick={() => void add(kind)}>
                {KINDS[kind].name}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
        <Button onClick={() => void add('custom')}>New kind</Button>
      </header>
      {shown ? (
        <Chooser
          label="Templates"
          choices={templates.map((template) => ({
            key: template.id,
            label: (
              <>
                {template.name}
                <span className="muted small" style={{ display: 'block' }}>
                  {describe(template)}
                </span>
              </>
            ),
            chosen: template === shown,
            onChoose: () => navigate(templatePath(template.id)),
          }))}
        >
          <TemplateCard key={shown.id} template={shown} />
        </Chooser>
      ) : (
        <Empty
          icon={IconTemplate}
          title="No templates yet"
          text="A template gives new entries their first notes, fields and tags. A kind of your own, such as Deity or Ship, also gets a list under World."
        />
      )}
    </div>
  );
}
