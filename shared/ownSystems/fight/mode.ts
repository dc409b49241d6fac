// Makes an ordinary way to run encounters of the fight parts of a definition.
import { uniq } from 'es-toolkit';
import type { EncounterMode } from '#shared/rules/encounter/mode.ts';
import { ownModeId } from '#shared/rules/encounter/modes.ts';
import {
  type RoundOwn,
  roundOwn,
  type RoundState,
  roundState,
} from '#shared/rules/encounter/rounds.ts';
import type { Definition } from '../definition.ts';
import { formulasIn, namesIn } from '../references.ts';
import type { Layout, Rulebook } from '../rulebook.ts';
import { type OwnSheet, ownSheet } from '../sheetData.ts';
import { autopilotOf } from './autopilot.ts';
import { TACTICS } from './tactics.ts';
import { OwnFight } from './fight.ts';
import type { FightingLayout, FightRules } from './fighter.ts';

const canFight = (layout: Layout): layout is FightingLayout =>
  layout.byId.get(layout.fight?.life ?? '')?.type === 'pool';

/** A wound changes nothing else on a sheet unless a formula reads what is left of that pool. */
function watchedPools(definition: Definition): string[] {
  const fields = formulasIn(definition).flatMap((written) =>
    namesIn(written)
      .filter(({ at }) => !written.source.slice(0, at).endsWith('maximum.'))
      .flatMap(({ meaning }) => meaning?.fields ?? []),
  );
  return uniq(fields.filter(({ field }) => field.type === 'pool').map(({ field }) => field.id));
}

/** None if no sheet says which of its pools is life. */
export function fightModesOf(book: Rulebook): EncounterMode<RoundState, OwnSheet, RoundOwn>[] {
  const [first, ...others] = book.layouts.filter(canFight);
  if (!first) return [];
  const { definition } = book;
  const rules: FightRules = {
    book,
    layouts: [first, ...others],
    watched: watchedPools(definition),
  };
  const hasAttacks = rules.layouts.some(({ fight }) => fight.actions.length > 0);
  return [
    {
      id: ownModeId(definition.id),
      title: definition.name,
      about: `Initiative, attacks and wounds come from the combatants’ ${definition.name} sheets.`,
      system: definition.id,
      subjects: uniq(rules.layouts.flatMap((layout) => layout.for)),
      groups: true,
      schemas: { state: roundState, sheet: ownSheet, own: roundOwn },
      rested: (sheet) => ({ ...sheet, spent: {}, used: undefined, conditions: {} }),
      open: (situation, table) => new OwnFight(rules, situation, table),
      tactics: TACTICS,
      autopilot: hasAttacks ? (...given) => autopilotOf(rules, ...given) : undefined,
    },
  ];
}
