import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { COMPONENT_NAMES } from '#shared/rules/systems/sicarius/charts/components.ts';
import { levelOf } from '#shared/rules/systems/sicarius/sheets/character.ts';
import { type KnownSpell, knownSpells } from '#shared/rules/systems/sicarius/inquiries.ts';
import { spellSheet } from '#shared/rules/systems/sicarius/sheets/spell.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { nextInMemory } from '#shared/rules/systems/sicarius/spell/caster.ts';
import { call } from '#renderer/core/connection.ts';
import { complain } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { createAndOpen } from '#renderer/ui/navigation.ts';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { useInquiry } from '#renderer/features/world/index.ts';
import { buttons, numeric, Table } from '#renderer/ui/sheet/Table.tsx';
import type { SheetProps } from '../characterProps.ts';

/** A personal Web is an item in its maker's hands, so the forge takes it from here. */
async function designPersonalWeb(
  casterId: number,
  { id: spellId, name }: KnownSpell,
): Promise<void> {
  const { sheets } = await call('entry.get', { id: spellId });
  const web = {
    ...spellSheet.parse(sheets.sicarius ?? {}),
    name,
    spellId,
    type: 'personal',
    state: 'designed',
  };
  await createAndOpen('item', {
    name: `${name} (hung)`,
    placeId: casterId,
    sheets: { sicarius: { webs: { hung: web } } },
  });
}

function SpellRow({ id, sheet, spell }: SheetProps & { spell: KnownSpell }): ReactNode {
  const { knowledge, atHand, name, obstacle } = spell;
  const button = (label: string, deed: string, given: unknown = spell.id): ReactNode => (
    <DeedButton
      deed={`sicarius.${deed}`}
      actorId={id}
      given={{ spell: given }}
      of={name}
      obstacle={obstacle}
    >
      {label}
    </DeedButton>
  );
  const states = {
    memorised: 'In memory',
    shelved: atHand ? 'In a grimoire' : 'Its grimoire is not at hand',
    learning: `${formatNumber(sheet.data.spells?.[spell.id]?.toLearn ?? 0)} left to learn`,
  };
  return (
    <tr>
      <th scope="row">
        <EntryLink entry={spell} />
      </th>
      <td className="muted">{states[knowledge]}</td>
      <td className="numeric">
        <FigureValue figure={spell.pow} />
      </td>
      <td className="numeric">
        <FigureValue figure={spell.chance} />
      </td>
      <td>
        <div className="row" style={{ gap: 4, justifyContent: 'end' }}>
          {knowledge === 'memorised' ? (
            <>
              {button('Cast', 'cast')}
              <Button
                variant="default"
                size="compact-xs"
                aria-label={`Hang: ${name}`}
                onClick={() => void designPersonalWeb(id, spell).catch(complain)}
              >
                Hang
              </Button>
            </>
          ) : atHand ? (
            button('Read', 'recall', String(spell.id))
          ) : (
            button('Study', 'learn')
          )}
          <IconButton
            label={`Forget ${name}`}
            icon={IconX}
            onClick={() => sheet.set(['spells', String(spell.id)], undefined)}
          />
        </div>
      </td>
    </tr>
  );
}

export function KnownSpells(props: SheetProps): ReactNode {
  const { id, sheet, derived } = props;
  const hasAny = Object.keys(sheet.data.spells ?? {}).length > 0;
  const spells = useInquiry(knownSpells, id, {}, hasAny) ?? [];
  if (!hasAny && COMPONENT_NAMES.every((component) => levelOf(sheet.data, component) === 0))
    return null;
  const inMemory = spells.filter(({ knowledge }) => knowledge === 'memorised').length;
  return (
    <Card
      title="Spells"
      tools={
        <>
          <span className="muted">
            {hasAny ? inMemory : 0} of <FigureValue {...derived('spells')} /> in memory
          </span>
          <EntryPicker
            label="Add a known spell"
            kinds={['spell']}
            creates={['spell']}
            onPick={(spellId) =>
              sheet.set(['spells', String(spellId)], {
                toLearn: null,
                shelved: null,
                order: nextInMemory(sheet.data),
              })
            }
          />
          <DeedButton deed="sicarius.learn" actorId={id}>
            Learn a spell
          </DeedButton>
        </>
      }
    >
      {hasAny && spells.length > 0 && (
        <Table
          label="Known spells"
          headings={[
            'Spell',
            'Kept',
            numeric('POW'),
            numeric('Chance here', 'At Link 100, fully prepared'),
            buttons(),
          ]}
        >
          {spells.map((spell) => (
            <SpellRow key={spell.id} {...props} spell={spell} />
          ))}
        </Table>
      )}
    </Card>
  );
}
