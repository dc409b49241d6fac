import { Button } from '@mantine/core';
import { randomInt } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { PointBuy } from '#shared/rules/systems/sicarius/character/points.ts';
import { COMBAT_PRIMARIES } from '#shared/rules/systems/sicarius/sheets/character.ts';
import {
  backgroundChart,
  COMBAT_SLOTS,
  COMPONENT_SLOTS,
  HUMAN,
  speciesChart,
} from '#shared/rules/systems/sicarius/charts/characters.ts';
import { COMPONENT_NAMES } from '#shared/rules/systems/sicarius/charts/components.ts';
import { withInbornSkills } from '#shared/rules/systems/sicarius/generator/skills.ts';
import { rollStats } from '#shared/rules/systems/sicarius/generator/stats.ts';
import { mutateChance } from '#shared/rules/systems/sicarius/formulas/occult.ts';
import { natureOf } from '#shared/rules/systems/sicarius/sheets/realm.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { usePicks } from '#renderer/core/useDraft.ts';
import { useNow } from '#renderer/core/reads.ts';
import { complain } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card, Labelled, SourceMark } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { useCalendar } from '#renderer/core/calendars.ts';
import { FieldCells, SheetField } from '#renderer/ui/sheet/SheetField.tsx';
import { Control } from '#renderer/ui/form/Control.tsx';
import type { SheetProps } from '../characterProps.ts';

interface PlacementProps {
  name: string;
  prices: PointBuy;
  slots: string[];
  /** The cheapest order, until one is chosen. */
  inForce: string[];
  options: readonly string[];
  binding: Binding<string[] | undefined>;
}

/** Which skills take the background's numbers. Choosing one that is taken swaps the two. */
function Placement({ name, prices, slots, inForce, options, binding }: PlacementProps): ReactNode {
  const [order, pick] = usePicks(`${name} costs`, binding, inForce);
  return order.map((chosen, index) => {
    const { value, house = false } = prices.slot(slots[index] ?? '');
    const swap = (next: string): string[] =>
      order.map((other) => (other === next ? chosen : other)).with(index, next);
    return (
      <Labelled
        key={slots[index]}
        label={
          <>
            Costs ×{value} <SourceMark house={house} />
          </>
        }
      >
        <Control
          field={{ type: 'choice', label: `${name} cost ${index + 1}`, options }}
          typed={chosen}
          onChange={(next) => pick(swap(next as string))}
        />
      </Labelled>
    );
  });
}

function Nature({ origin }: Pick<Entry, 'origin'>): ReactNode {
  if (!origin) return null;
  const nature = natureOf(origin.level);
  return (
    <p>
      Born in <EntryLink entry={origin} />
      {origin.level !== null && (
        <>
          {' '}
          at <Level value={origin.level} />
        </>
      )}
      :{' '}
      {nature
        ? `a creature of ${nature.side}, whom ${nature.ward} bars.`
        : 'of neither Chaos nor Order, so no ward bars them.'}
      {origin.level !== null && (
        <>
          {' '}
          Chance to have been born able to Mutate:{' '}
          <FigureValue figure={mutateChance.run({ birthChaos: origin.level }).chance} />
        </>
      )}
    </p>
  );
}

/** Offered only on a sheet with no stats, where it can overwrite nothing. */
function RollStats({ sheet, charts }: Pick<SheetProps, 'sheet' | 'charts'>): ReactNode {
  const { species = HUMAN, powRoll } = sheet.data;
  async function roll(): Promise<void> {
    const dice = new Dice(randomInt(2 ** 31));
    const { skills } = withInbornSkills(sheet.data, charts, sheet.data.skills);
    const stats = rollStats(dice, charts, species);
    await sheet.set([], { stats, skills, powRoll: powRoll ?? dice.roll(100) });
  }
  return (
    <div className="row">
      <Button variant="default" onClick={() => void roll().catch(complain)}>
        Roll the stats
      </Button>
      <span className="muted">
        With the dice of this species: {charts.find(speciesChart, species)?.row ?? HUMAN}.
      </span>
    </div>
  );
}

export function Background({
  sheet,
  charts,
  derived,
  origin,
  bornAt,
}: SheetProps & Pick<Entry, 'origin'> & { bornAt?: number }): ReactNode {
  const now = useNow();
  const calendar = useCalendar();
  const prices = PointBuy.of(sheet.data, charts);
  const years = bornAt === undefined || bornAt > now ? undefined : ageAt(bornAt, now, calendar);
  const componentsDiffer =
    prices && new Set(COMPONENT_SLOTS.map((slot) => prices.slot(slot).value)).size > 1;
  return (
    <Card
      title="Background and points"
      tools={
        prices && (
          <span>
            Spent{' '}
            <b>
              <FigureValue {...derived('pointsSpent')} />
            </b>{' '}
            of{' '}
            <b>
              <FigureValue {...derived('points')} />
            </b>
          </span>
        )
      }
    >
      <div className="triads" style={{ rowGap: 8 }}>
        <FieldCells
          sheet={sheet}
          labels={{
            species: {
              label: 'Species',
              options: charts.rows(speciesChart),
              placeholder: 'Not set',
            },
            background: {
              label: 'Background',
              options: charts.rows(backgroundChart),
              placeholder: 'Not set',
            },
          }}
        />
        <Labelled
          label={<abbr title="The age that sets the starting points">Age at creation</abbr>}
        >
          <div className="row">
            <SheetField sheet={sheet} name="startingAge" label="Age at creation" />
            {sheet.data.startingAge === undefined && years !== undefined && (
              <Button
                variant="default"
                flex="none"
                onClick={() => void sheet.set(['startingAge'], years)}
              >
                Use {years}
              </Button>
            )}
          </div>
        </Labelled>
        {prices && (
          <Placement
            name="Combat"
            prices={prices}
            slots={COMBAT_SLOTS}
            inForce={prices.combatOrder}
            options={COMBAT_PRIMARIES}
            binding={sheet.bind('combatOrder')}
          />
        )}
        {componentsDiffer && (
          <Placement
            name="Magna Artium"
            prices={prices}
            slots={COMPONENT_SLOTS}
            inForce={prices.componentOrder}
            options={COMPONENT_NAMES}
            binding={sheet.bind('componentOrder')}
          />
        )}
      </div>
      {Object.keys(sheet.data.stats).length === 0 && <RollStats sheet={sheet} charts={charts} />}
      <Nature origin={origin} />
    </Card>
  );
}
