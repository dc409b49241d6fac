/**
 * By table, the rows that players are kept from only by the entry that they point at, and that may
 * bear its name. One that outlives its entry must be hidden in its own right.
 */
export const NAMED_AFTER_ENTRY: Record<
  string,
  { pointer: string; column: string; hidden: string | number }
> = {
  combatants: { pointer: 'source_id', column: 'concealed', hidden: 1 },
  pins: { pointer: 'target_id', column: 'visibility', hidden: 'hidden' },
};
