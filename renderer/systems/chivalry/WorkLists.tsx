import type { ReactNode } from 'react';
import { grimoire } from '#shared/rules/systems/chivalry/crafts.ts';
import { type KnownSpell, type Mage, methodOf } from '#shared/rules/systems/chivalry/mage.ts';
import type { Work } from '#shared/rules/systems/chivalry/work.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { addRow, Rows } from '#renderer/ui/sheet/Rows.tsx';
import { partOf, type SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { AddSpell } from './AddSpell.tsx';
import { FP, MR } from './captions.ts';

export function WorkSpells({
  sheet,
  mage,
}: {
  sheet: SheetEditor<Work>;
  mage: Mage | undefined;
}): ReactNode {
  const list = partOf<Work['spells']>(sheet, 'spells');
  function take(from: Mage, spellId: string): Promise<unknown> {
    const spell = from.spells[spellId] as KnownSpell;
    const method = methodOf(from, spell)?.name;
    return addRow(list, { name: spell.name, MR: spell.MR, FP: spell.FP, method });
  }
  return (
    <Rows
      title="Spells in it"
      noun="spell"
      list={list}
      blank={{ name: 'New spell' }}
      empty="Choose a maker to take spells from their sheet, or type in those of a found item."
      tools={
        mage && <AddSpell label="From the maker" mage={mage} onPick={(id) => take(mage, id)} />
      }
      columns={[
        { label: 'Name', key: 'name' },
        { label: 'Method', key: 'method' },
        { ...MR, key: 'MR' },
        { ...FP, key: 'FP' },
      ]}
    />
  );
}

export function Demons({ id, sheet }: { id: number; sheet: SheetEditor<Work> }): ReactNode {
  return (
    <Rows
      title="Demons"
      noun="demon"
      list={partOf<Work['demons']>(sheet, 'demons')}
      blank={{ name: 'New demon' }}
      empty="Each demon has pages of its own. Add one, then have the maker research it."
      columns={[
        { label: 'Name', key: 'name' },
        { label: 'Rank', key: 'rank' },
        {
          label: 'Pages',
          numeric: true,
          cell: ({ name, rank }) => (
            <FigureValue
              figure={{ ...grimoire.run({ demon: rank }).pages, label: `Pages on ${name}` }}
            />
          ),
        },
        { label: 'Research', title: 'Players are never shown how it went', key: 'research' },
        {
          label: 'Roll',
          unheaded: true,
          cell: ({ name }, demon) => (
            <DeedButton deed="chivalry.research" actorId={id} given={{ demon }} of={name}>
              Research
            </DeedButton>
          ),
        },
      ]}
    />
  );
}
