import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Book, Spell } from '#shared/rules/systems/energy/sheets.ts';
import { describeSpell, energyOf } from '#shared/rules/systems/energy/spell.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { addRow, Rows } from '#renderer/ui/sheet/Rows.tsx';
import { partOf, type SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { castRoll } from '#shared/rules/systems/energy/cast.ts';
import { SpellBuilder } from './SpellBuilder.tsx';

interface Props {
  list: SheetEditor<Book['spells']>;
  /** The sorcerer or the book. */
  ownerId: number;
  casterId: number | undefined;
  mostEnergy?: number;
}

export function SpellBook({ list, ownerId, casterId, mostEnergy }: Props): ReactNode {
  const [picked, setPicked] = useState<string>();
  // The newest is open until another is picked.
  const openId = picked && list.data[picked] ? picked : inOrder(list.data).at(-1)?.[0];

  function cast(spell: Spell, id: string): ReactNode {
    const { deed, given } = castRoll(ownerId, id, spell);
    return (
      casterId && (
        <DeedButton deed={deed} given={given} actorId={casterId} of={spell.name}>
          Cast
        </DeedButton>
      )
    );
  }

  function add(): void {
    setPicked(undefined);
    void addRow(list, { name: 'New spell' });
  }
  return (
    <>
      <Rows
        title="Spell book"
        noun="energy spell"
        list={list}
        empty="Build a spell from a power, an intensity, an area and a duration."
        tools={
          <Button variant="default" onClick={add}>
            Build a spell
          </Button>
        }
        columns={[
          {
            label: 'Spell',
            cell: ({ name }, id) => (
              <button
                type="button"
                className="plain choice"
                style={{ minWidth: 120 }}
                aria-pressed={id === openId}
                onClick={() => setPicked(id)}
              >
                {name}
              </button>
            ),
          },
          {
            label: 'Effect',
            cell: (spell) => <span className="muted">{describeSpell(spell)}</span>,
          },
          {
            label: 'Energy',
            numeric: true,
            cell: (spell) => (
              <FigureValue figure={{ ...energyOf(spell), label: `Energy of ${spell.name}` }} />
            ),
          },
          { label: 'Cast', unheaded: true, numeric: true, cell: cast },
        ]}
      />
      {openId && <SpellBuilder key={openId} spell={partOf(list, openId)} mostEnergy={mostEnergy} />}
    </>
  );
}
