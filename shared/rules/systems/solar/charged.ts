import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { lapsing } from '#shared/rules/lapsing.ts';
import { inOrder, rowsOf } from '#shared/rules/rows.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { timedPower } from './psychic.ts';

/** An item on which a power such as Anchor or Expand Space lies for a time. */
export const chargedSheet = z.looseObject({
  charges: rowsOf({ ...timedPower, pounds: wholeNumber('Pounds', 0, 1_000_000) }, 'charges'),
});
export type Charged = z.infer<typeof chargedSheet>;

export const chargedSheetType: SheetType<Charged> = {
  schema: chargedSheet,
  describe: () => 'the charges',
  text: ({ charges }) => Object.values(charges).map(({ power }) => power),
  clock: lapsing(
    ({ charges }: Charged) => charges,
    ({ power }, { self }) => `${power} wears off ${self.name}.`,
  ),
  statBlock: ({ charges }) => [
    {
      title: 'Solar Magic',
      columns: ['Charged with', 'Pounds'],
      rows: inOrder(charges).map(([, { power, pounds }]) => [power, pounds]),
    },
  ],
};
