import { randomInt } from 'node:crypto';
import { uniq } from 'es-toolkit';
import { type CreatureLine, readEncounters } from '#shared/blocks/encounter.ts';
import { modifierOf } from '#shared/blocks/statBlock.ts';
import { type Keys, listOf, textOf } from '#shared/blocks/yaml.ts';
import { MAX_COMBATANTS, USUAL_SIDES } from '#shared/features/encounters/commands.ts';
import { linkAt } from '#shared/markdown/linkSyntax.ts';
import { writeLink } from '#shared/markdown/links.ts';
import { entryName } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { parseDice, rollDice } from '#shared/rules/dice/expression.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { findMode } from '#shared/rules/encounter/modes.ts';
import { plainMode } from '#shared/rules/encounter/plain.ts';
import { isBuiltIn } from '#shared/rules/loadedSystems.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { sheetsOf } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Handler } from '#electron/core/handler.ts';
import { Bestiary } from '#electron/core/reader/queries/blocks/bestiary.ts';
import { Pages } from '#electron/core/reader/queries/pages.ts';
import {
  encounterHandlers as encounters,
  modeFor,
  preparePlainCopy,
} from '#electron/features/encounters/index.ts';
import { charactersOf } from '#electron/features/relations/index.ts';

const [PARTY, FOES] = USUAL_SIDES;
const LEADING_AMOUNT = /^(?:\d*d\d+(?: ?[+-] ?\d+)?|\d+)/i;

/** The number or dice that a value starts with, as in "45 (6d10+12)". */
const amountIn = (...values: string[]): string | undefined =>
  values.map((value) => LEADING_AMOUNT.exec(value.replace(/,(?=\d{3})/, ''))?.[0]).find(Boolean);

function initiativeOf(line: CreatureLine, keys: Keys): string {
  const stated = [line.modifier, textOf(keys.modifier), textOf(keys.initiative)]
    .map((value) => Number.parseInt(value.replace('−', '-')))
    .find(Number.isInteger);
  const bonus = stated ?? modifierOf(Number.parseInt(textOf(listOf(keys.stats)[1])));
  return bonus ? `1d20${bonus > 0 ? '+' : ''}${bonus}` : '1d20';
}

/** The characters that the block names, or every player character if it names none that is known. */
function partyIds(pages: Pages, names: string[] | undefined): number[] {
  const { store } = pages.reader;
  const ids = (names ?? []).flatMap(
    (name) => pages.link(linkAt(name, 0)?.name ?? name)?.parts.id ?? [],
  );
  const named = ids.filter((id) =>
    [...CHARACTERS, 'group', 'faction'].includes(pages.reader.require(id).kind),
  );
  if (named.length > 0 || names?.length === 0)
    return uniq(
      named.flatMap((id) => charactersOf(store, id, MAX_COMBATANTS).map((one) => one.id)),
    );
  return store.values(
    `SELECT id FROM entries WHERE kind = 'pc' AND trashed_at IS NULL LIMIT ${MAX_COMBATANTS}`,
  );
}

/** The first foe's system of the user's own, if everyone has a sheet of it. */
function sharedMode(store: Store, ids: (number | undefined)[]): string | undefined {
  const id = ids[0] === undefined ? undefined : modeFor(store, ids[0]);
  if (id === undefined) return undefined;
  const { system } = findMode(id);
  const isShared = ids.every((one) => one !== undefined && system in sheetsOf(store, one));
  return isShared && !isBuiltIn(system) && id !== plainMode.id ? id : undefined;
}

export const startFight: Handler<'block.fight'> = (context, input) => {
  const { store, reader } = context;
  const { entryId, seed = randomInt(2 ** 31) } = input;
  const written = readEncounters(input.source)[input.index];
  if (!written?.creatures.length) throw new Refusal('This encounter lists no creatures.');
  const dice = new Dice(seed);
  const roll = (formula: string): number => Math.floor(rollDice(parseDice(formula), dice).total);
  const pages = new Pages(reader);
  const bestiary = new Bestiary(pages);

  const from = reader.ref(entryId ?? null);
  const lines = written.creatures.map((line) => ({
    ...line,
    found: bestiary.find(line.creature, entryId),
  }));
  const sources = uniq(
    [from?.id, ...lines.map(({ found }) => found?.id)].flatMap((id) => id ?? []),
  );
  const party = partyIds(pages, written.party);
  // A name of its own keeps links and `creature:` lines from finding the fight in place of the creature.
  const name = `Fight: ${written.name || from?.name || 'Encounter'}`.slice(0, 200);
  const body = sources.map((id) => `- ${writeLink({ id })}`).join('\n');
  const id = createEntry(store, { kind: 'encounter', name, body });
  const setsNumbers =
    written.rollsHitPoints || lines.some(({ hp, ac, modifier }) => hp || ac || modifier);
  const shared =
    !setsNumbers && sharedMode(store, [...lines.map(({ found }) => found?.id), ...party]);
  encounters['encounter.update'](context, { id, set: { mode: shared || plainMode.id, seed } });

  const add = (
    who: { entryId?: number; name?: string; copies?: number },
    side: string,
    concealed = false,
  ): number[] => {
    const present = encounters['encounter.get'](context, { id }).combatants.length;
    encounters['combatant.add'](context, { id, ...who, side, concealed });
    return encounters['encounter.get'](context, { id })
      .combatants.slice(present)
      .map((one) => one.id);
  };
  for (const member of party) add({ entryId: member }, PARTY);
  for (const { found, ...line } of lines) {
    const copies = roll(line.count);
    if (copies > MAX_COMBATANTS)
      throw new Refusal(`An encounter holds at most ${MAX_COMBATANTS} combatants.`);
    if (copies < 1) continue;
    const keys = found?.keys ?? {};
    const link = linkAt(line.creature, 0);
    const called = line.name || link?.label || textOf(keys.name) || link?.name || line.creature;
    const isCharacter = found && CHARACTERS.includes(reader.require(found.id).kind);
    const who = {
      entryId: isCharacter ? found.id : undefined,
      name: parseOrRefuse(entryName, called),
      copies,
    };
    const [fixed, rolled] = [textOf(keys.hp), textOf(keys.hit_dice)];
    const hp = amountIn(line.hp, written.rollsHitPoints ? rolled : fixed, fixed, rolled);
    const added = add(who, line.ally ? PARTY : FOES, line.hidden);
    for (const combatant of shared ? [] : added) {
      const sheet = {
        initiative: initiativeOf(line, keys),
        ...(hp && { hitPoints: Math.max(1, roll(hp)) }),
      };
      preparePlainCopy(store, id, combatant, sheet);
    }
  }
  return { ...encounters['encounter.start'](context, { id }), value: id };
};
