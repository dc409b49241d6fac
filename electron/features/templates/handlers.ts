import type { Template } from '#shared/features/templates/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { templatesTable } from '#electron/core/tables.ts';

function allTemplates(store: Store): Template[] {
  return store
    .all(templatesTable, {}, 'sort_key(name), id')
    .map((row) => ({ ...row, fields: JSON.parse(row.fields), tags: JSON.parse(row.tags) }));
}

function requireTemplate(store: Store, id: number): Template {
  const template = allTemplates(store).find((other) => other.id === id);
  if (!template) throw new Refusal(`There is no template ${id} in this campaign.`);
  return template;
}

const titleOf = ({ kind, name }: Pick<Template, 'kind' | 'name'>): string =>
  `the ${kind === 'custom' ? 'kind' : 'template'} ${name}`;

export const templateHandlers: Handlers<'template.'> = {
  'template.list': ({ store }) => allTemplates(store),

  'template.add'({ store }, { name, kind, body = '', fields = [], tags = [] }) {
    const id = store.insert(templatesTable, {
      name,
      kind,
      body,
      fields: JSON.stringify(fields),
      tags: JSON.stringify(tags),
    });
    return { value: id, label: `Add ${titleOf({ kind, name })}` };
  },

  'template.update'({ store }, { id, set, base }) {
    const template = requireTemplate(store, id);
    assertFresh(template, base);
    store.update(templatesTable, id, {
      ...set,
      fields: JSON.stringify(set.fields),
      tags: JSON.stringify(set.tags),
    });
    return done(`Change ${titleOf({ ...template, ...set })}`);
  },

  'template.remove'({ store }, { id }) {
    const template = requireTemplate(store, id);
    const inUse = store.count("entries WHERE kind = 'custom' AND details ->> 'kindId' = ?", id);
    if (inUse > 0) {
      throw new Refusal(
        `${countOf(inUse, 'entry is', 'entries are')} of the kind ${template.name}, counting the trash. Change their kind, or delete them, first.`,
      );
    }
    store.delete(templatesTable, id);
    return done(`Remove ${titleOf(template)}`);
  },

  'template.use'({ store }, input) {
    const { id, kind, body, fields, tags, ...template } = requireTemplate(store, input.id);
    const name = input.name ?? `New ${template.name}`.slice(0, 200);
    const entryId = createEntry(store, {
      kind,
      name,
      body,
      tags,
      fields: fields.map((field) => ({ name: field, value: '' })),
      details: kind === 'custom' ? { kindId: id } : {},
    });
    return { value: entryId, label: `Create ${name}` };
  },
};
