import { difference } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { CharacterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import {
  elanSpent,
  elanWarnings,
  giftNumber,
  giftsOffered,
  isFaith,
} from '#shared/rules/systems/anima/character/traits.ts';
import { giftChart, patronChart } from '#shared/rules/systems/anima/charts/elan.ts';
import { giftsInWords } from '#shared/rules/systems/anima/character/giftBonuses.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Warnings } from '#renderer/ui/layout.tsx';
import { addRow, Rows } from '#renderer/ui/sheet/Rows.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { Catalogue, ChartLink } from '../parts.tsx';
import type { SheetProps } from './props.ts';

export function Elan({ sheet, charts }: SheetProps): ReactNode {
  const { data } = sheet;
  const elan = partOf<CharacterSheet['elan']>(sheet, 'elan');
  const gifts = partOf<CharacterSheet['gifts']>(sheet, 'gifts');
  const patrons = Object.values(data.elan).map(({ patron }) => patron);
  const bought = Object.values(data.gifts).map(({ name }) => name);
  const forSale = patrons.flatMap((patron) =>
    isFaith(patron, charts) ? [] : giftsOffered(patron, charts),
  );
  return (
    <>
      <Rows
        title="Elan"
        noun="patron"
        list={elan}
        empty="Choose a god or a faith that the character is in tune with."
        tools={
          <Catalogue
            label="Find a patron"
            names={difference(charts.rows(patronChart), patrons)}
            onPick={(patron) => addRow(elan, { patron })}
          />
        }
        columns={[
          { label: 'Patron', cell: ({ patron }) => patron },
          { label: 'Gifts', cell: (devotion) => giftsInWords(data, devotion, charts) },
          { key: 'score', label: 'Elan' },
          {
            label: 'Spent',
            numeric: true,
            cell: (devotion) => <FigureValue figure={elanSpent(data, devotion, charts)} />,
          },
        ]}
      >
        <Warnings label="Where the Elan departs from the book" items={elanWarnings(data, charts)} />
        <p className="muted">
          Add your own to the charts <ChartLink chart={patronChart} /> and{' '}
          <ChartLink chart={giftChart} />.
        </p>
      </Rows>
      {forSale.length + bought.length > 0 && (
        <Rows
          title="Gifts bought"
          noun="gift"
          list={gifts}
          empty="A god’s gifts are bought with Elan."
          tools={
            <Catalogue
              label="Find a gift"
              names={difference([...new Set(forSale)], bought)}
              onPick={(name) => addRow(gifts, { name })}
            />
          }
          columns={[
            { label: 'Gift', cell: ({ name }) => name },
            { label: 'Cost', numeric: true, cell: ({ name }) => giftNumber(name, 'Cost', charts) },
            {
              label: 'Least Elan',
              numeric: true,
              cell: ({ name }) => giftNumber(name, 'Elan', charts),
            },
          ]}
        />
      )}
    </>
  );
}
