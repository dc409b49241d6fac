import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { type ListedRelation, relationType } from '#shared/features/relations/commands.ts';
import { isBuiltIn } from '#shared/features/relations/model.ts';
import { viewAs } from '#renderer/core/bindings.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { textCodec } from '#renderer/ui/codecs.ts';
import { ChoiceField, Field } from '#renderer/ui/fields.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { MarkdownField } from '#renderer/ui/markdown/MarkdownField.tsx';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { bindRelation, keyOf } from './edits.ts';
import { ATTITUDE_OPTIONS } from './Sentence.tsx';

/** The type is part of a relation's key, so it is saved whole rather than letter by letter. */
const typeCodec = { ...textCodec(relationType), deferred: true };

export function RankField({
  relation,
  label,
}: {
  relation: ListedRelation;
  label: string;
}): ReactNode {
  const { data: ranks } = useRead('rank.list', { id: relation.otherId });
  if (!ranks?.length) return null;
  return (
    <ChoiceField
      label={label}
      blank="No rank"
      options={ranks.map(({ id, name }) => ({ value: String(id), label: name }))}
      binding={viewAs(
        bindRelation<number | null>(relation, 'rankId'),
        'choice',
        (id) => id?.toString(),
        (choice) => (choice ? Number(choice) : null),
      )}
    />
  );
}

export function RelationEditor({
  relation,
  label,
}: {
  relation: ListedRelation;
  label: string;
}): ReactNode {
  const typed = !isBuiltIn(relation.type);
  return (
    <div className="relation-editor form" role="group" aria-label={label}>
      {typed && (
        <Labelled label="Type">
          <Field label="Type" binding={bindRelation<string>(relation, 'type')} codec={typeCodec} />
        </Labelled>
      )}
      {relation.type === 'member' && relation.other.id === relation.otherId && (
        <RankField relation={relation} label={`Rank in ${relation.other.name}`} />
      )}
      <Labelled label="Attitude">
        <ChoiceField
          label="Attitude"
          binding={bindRelation(relation, 'attitude')}
          options={ATTITUDE_OPTIONS}
        />
      </Labelled>
      {typed && (
        <Labelled label="Direction">
          <div className="row" style={{ minHeight: 30 }}>
            <Checkbox
              label="Both ways"
              checked={relation.mutual}
              onChange={() =>
                void act('relation.update', {
                  ...keyOf(relation),
                  set: { mutual: !relation.mutual },
                })
              }
            />
            <LinkButton onClick={() => act('relation.reverse', keyOf(relation))}>
              Reverse
            </LinkButton>
          </div>
        </Labelled>
      )}
      <div style={{ gridColumn: '1 / -1' }}>
        <Labelled label="Note">
          <MarkdownField
            label="Note"
            binding={bindRelation(relation, 'note')}
            placeholder="Players read it once the relation is revealed"
          />
        </Labelled>
      </div>
    </div>
  );
}
