import { Button, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { explainIssue } from '#shared/refusal.ts';
import type { Spell } from '#shared/rules/systems/energy/sheets.ts';
import {
  budget,
  designOf,
  dimensionsOf,
  energyLevel,
  POWERS,
} from '#shared/rules/systems/energy/spell.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card, ErrorText, Tile } from '#renderer/ui/layout.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

const POWER_OPTIONS = Object.entries(POWERS).map(([value, { name }]) => ({ value, label: name }));

interface Props {
  spell: SheetEditor<Spell>;
  mostEnergy: number | undefined;
}

/** Each way to spend the energy on one thing, with the rest of the spell as it is. */
function Offers({ spell, energy }: { spell: SheetEditor<Spell>; energy: number }): ReactNode {
  const offers = budget.run({ ...designOf(spell.data), energy });
  return (
    <FigureTiles figures={[offers.spare]}>
      {dimensionsOf(spell.data.power).map((key) => {
        const offer = offers[key];
        return (
          offer && (
            <Tile key={key} label={offer.label}>
              <span className="row wrap">
                <FigureValue figure={offer} />
                <Button
                  variant="default"
                  size="compact-xs"
                  aria-label={`Take the ${offer.label.toLowerCase()}`}
                  disabled={offer.value === spell.data[key]}
                  onClick={() => void spell.set([key], offer.value)}
                >
                  Take
                </Button>
              </span>
            </Tile>
          )
        );
      })}
    </FigureTiles>
  );
}

export function SpellBuilder({ spell, mostEnergy }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const asked = typed.trim() === '' ? undefined : energyLevel.safeParse(readNumber(typed));
  const energy = asked ? asked.data : mostEnergy;
  const { reach, effect } = POWERS[spell.data.power];
  return (
    <Card title="Spell builder">
      <Fields
        sheet={spell}
        of="the spell"
        narrow
        labels={{
          name: { label: 'Name', wide: true },
          power: { label: 'Power', options: POWER_OPTIONS, wide: true },
          intensity: effect !== undefined && 'Intensity',
          targets: reach,
          rounds: 'Rounds',
          description: { label: 'Description', fullWidth: true },
        }}
      />
      <label className="row">
        What can I get for this much energy?
        <TextInput
          w={70}
          autoComplete="off"
          placeholder={mostEnergy?.toString()}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <ErrorText>{asked?.error && explainIssue(asked.error)}</ErrorText>
      {energy !== undefined && <Offers spell={spell} energy={energy} />}
    </Card>
  );
}
