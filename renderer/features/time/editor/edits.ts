import { isEqual } from 'es-toolkit';
import type { Input } from '#shared/contract/index.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import {
  type Calendar,
  type Definition,
  definition as schema,
} from '#shared/rules/calendar/calendar.ts';
import { movesDates, redefine } from '#shared/rules/calendar/change.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';
import { discardDraft, drafts, holdDraft, saveAllDrafts } from '#renderer/core/drafts.ts';
import { queryClient, readOptions, refreshed } from '#renderer/core/reads.ts';
import { useDraftState } from '#renderer/core/useDraft.ts';
import { complain } from '#renderer/core/writes.ts';
import { calendarOf, type Calendars } from '#shared/rules/calendar/calendars.ts';

/** An edit as the core takes it. One that moves dates waits here for the user to say how. */
export interface Proposal {
  realmId: number | null;
  definition: Definition;
  today?: string;
  base: Definition;
}

const draftKey = (realmId: number | null): string => `calendar ${realmId}`;

const waitingProposal = (realmId: number | null): Proposal | undefined =>
  drafts.get().get(draftKey(realmId))?.typed as Proposal | undefined;

function holdProposal(proposal: Proposal): void {
  const message = 'Your changes move dates. Choose whether to keep the dates or the moments.';
  holdDraft({ key: draftKey(proposal.realmId), label: 'Calendar', message }, proposal);
}

export function dropProposal(realmId: number | null): void {
  discardDraft(draftKey(realmId));
}

/** Changes a copy in place. */
export type Change = (draft: Proposal) => unknown;

/** By calendar, what was last sent, until the screens show it. The next edit starts from there. */
const unshown = new Map<number | null, Definition>();

function changed(
  calendars: Calendars,
  realmId: number | null,
  change: Change,
): { proposal: Proposal; waits: boolean } {
  const sent = unshown.get(realmId);
  const shown = calendarOf(calendars, realmId);
  const stored = { ...shown, definition: sent ?? shown.definition };
  const proposal = structuredClone(
    (!sent && waitingProposal(realmId)) || {
      realmId,
      definition: structuredClone(stored.definition),
      base: stored.definition,
    },
  );
  const { today } = proposal;
  const before = redefine(stored, structuredClone(proposal.definition), calendars.now, today);
  change(proposal);
  // Through JSON, as the core will get it: without the keys that were set to undefined.
  proposal.definition = parseOrRefuse(schema, JSON.parse(JSON.stringify(proposal.definition)));
  // A date that was typed for today follows its month through a later edit.
  if (today !== undefined && proposal.today === today)
    proposal.today = formatDate(
      calendars.now,
      redefine(before, proposal.definition, calendars.now),
    );
  const after = redefine(stored, proposal.definition, calendars.now, proposal.today);
  return { proposal, waits: movesDates(stored, after) };
}

async function send(edited: Input<'calendar.update'> & Proposal, run?: string): Promise<void> {
  const { realmId, definition } = edited;
  const isLast = (): boolean => unshown.get(realmId) === definition;
  unshown.set(realmId, definition);
  try {
    await call('calendar.update', edited, run);
    if (isLast()) dropProposal(realmId);
    await refreshed();
  } finally {
    if (isLast()) unshown.delete(realmId);
  }
}

/** It waits for no read and no earlier edit, because the window may be closing. */
async function edit(realmId: number | null, change: Change, run?: string): Promise<void> {
  const calendars = queryClient.getQueryData(readOptions('calendar.list', {}).queryKey);
  const { proposal, waits } = changed(calendars as Calendars, realmId, change);
  if (!waits) return send(proposal, run);
  unshown.delete(realmId);
  holdProposal(proposal);
}

export async function commitProposal(
  realmId: number | null,
  keep: 'dates' | 'moments',
): Promise<void> {
  // This very click may just have ended the typing of a number.
  await saveAllDrafts();
  const proposal = waitingProposal(realmId);
  if (proposal) await send({ ...proposal, keep });
}

/** One value of a calendar. `check` throws when the calendar cannot take it. */
export interface Part<Value> extends Binding<Value> {
  check(value: Value): void;
}

export interface Editing {
  /** With the proposal, if there is one. */
  calendar: Calendar;
  now: number;
  proposal: Proposal | undefined;
  apply(change: Change): void;
  part<Value>(
    name: string,
    read: (definition: Definition) => Value,
    write: (draft: Proposal, value: Value) => unknown,
  ): Part<Value>;
}

export function useEditing(calendars: Calendars, realmId: number | null): Editing {
  const proposal = useDraftState(draftKey(realmId))?.typed as Proposal | undefined;
  const stored = calendarOf(calendars, realmId);
  const calendar = proposal
    ? redefine(stored, proposal.definition, calendars.now, proposal.today)
    : stored;
  return {
    calendar,
    now: calendars.now,
    proposal,
    apply: (change) => void edit(realmId, change).catch(complain),
    part: (name, read, write) => ({
      key: `calendar ${realmId} ${name}`,
      value: read(calendar.definition),
      check: (value) => void changed(calendars, realmId, (draft) => write(draft, value)),
      save: (value, base, run) =>
        edit(
          realmId,
          (draft) => {
            if (base && !isEqual(read(draft.definition), base.value))
              throw new Refusal('The calendar was changed somewhere else meanwhile.', 'stale');
            write(draft, value);
          },
          run,
        ),
    }),
  };
}

type Listed = 'months' | 'moons' | 'eras';
type ItemOf<List extends Listed> = Definition[List][number];

/** A value of one month, moon or era, which is found by its key wherever it has moved. */
export function itemPart<List extends Listed, Value>(
  { part }: Editing,
  list: List,
  item: ItemOf<List>,
  name: string,
  read: (item: ItemOf<List>) => Value,
  write: (item: ItemOf<List>, value: Value) => unknown,
): Part<Value> {
  const within = (definition: Definition): ItemOf<List> =>
    (definition[list] as ItemOf<List>[]).find(({ key }) => key === item.key) ??
    structuredClone(item);
  return part(
    `${list} ${item.key} ${name}`,
    (definition) => read(within(definition)),
    ({ definition }, value) => write(within(definition), value),
  );
}

export function itemField<List extends Listed, Key extends keyof ItemOf<List> & string>(
  editing: Editing,
  list: List,
  item: ItemOf<List>,
  key: Key,
): Part<ItemOf<List>[Key]> {
  return itemPart(
    editing,
    list,
    item,
    key,
    (one) => one[key],
    (one, value) => (one[key] = value),
  );
}

/** The key and name of a new item. A stored item's key is not used again while a proposal waits. */
export function newItem(
  { definition, base }: Proposal,
  list: Listed,
  noun: string,
): { key: number; name: string } {
  const items = [...definition[list], ...base[list]];
  let number = definition[list].length + 1;
  const isTaken = (): boolean =>
    items.some(({ name }) => name.toLowerCase() === `${noun} ${number}`.toLowerCase());
  while (isTaken()) number += 1;
  return { key: Math.max(0, ...items.map(({ key }) => key)) + 1, name: `${noun} ${number}` };
}

export function removeItem(list: Listed, key: number): Change {
  return ({ definition }) =>
    Object.assign(definition, { [list]: definition[list].filter((item) => item.key !== key) });
}
