import { Button, Modal } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import { attempt, randomInt } from 'es-toolkit';
import { type ReactNode, useMemo, useState } from 'react';
import type { EntryDraft } from '#shared/model/entry.ts';
import { explainIssue, messageOf } from '#shared/refusal.ts';
import { birthForAge } from '#shared/rules/calendar/date.ts';
import { secondsIntoDay } from '#shared/rules/calendar/days.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { backgroundChart, speciesChart } from '#shared/rules/systems/sicarius/charts/characters.ts';
import {
  COMPETENCE,
  generateNpcs,
  generatorOptions,
  type Lock,
} from '#shared/rules/systems/sicarius/generator/generate.ts';
import { countOf, readNumber } from '#shared/text/numbers.ts';
import { type Field, numberField, type Option } from '#shared/rules/form/field.ts';
import { useCharts, useNow, useRead } from '#renderer/core/reads.ts';
import { useWaiting } from '#renderer/core/useDraft.ts';
import { act, tell } from '#renderer/core/writes.ts';
import type { RosterToolProps } from '#renderer/core/feature.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { useCalendar } from '#renderer/core/calendars.ts';
import { buttons, Table } from '#renderer/ui/sheet/Table.tsx';
import { FormFields } from '#renderer/ui/form/Form.tsx';
import { realmOptions, useSicariusRealms } from '../realms.ts';
import { NpcRow } from './NpcRow.tsx';

const PAGE = 25;
const newSeed = (): string => String(randomInt(1, 1_000_000));

const WAITING = {
  key: 'generator',
  label: 'Generate NPCs',
  message: 'Not added yet. Open the generator again to go on with these settings.',
};

interface Settings {
  form: Record<
    'count' | 'species' | 'background' | 'realm' | 'youngest' | 'oldest' | 'competence' | 'seed',
    string
  >;
  locks: Map<number, Lock>;
  /** A lock counts from the next roll, so that setting or lifting one changes nothing on show. */
  locksInForce: Map<number, Lock>;
}

function anyOf(key: string, label: string, options: readonly Option[]): Field {
  return { key, label, type: 'choice', options, optional: true, hint: 'Any' };
}

export function GeneratorDialog({ onClose }: RosterToolProps): ReactNode {
  const [charts, realms, now] = [useCharts(), useSicariusRealms(), useNow()];
  const calendar = useCalendar();
  const spellbook = useRead('npc.spellbook', { system: 'sicarius' }, { keep: true }).data;
  const [untyped, setUntyped] = useState<Settings>(() => ({
    form: {
      count: '5',
      species: charts.rows(speciesChart)[0] ?? '',
      background: '',
      realm: '',
      youngest: '18',
      oldest: '60',
      competence: 'Capable',
      seed: newSeed(),
    },
    locks: new Map(),
    locksInForce: new Map(),
  }));
  const [typed, keep] = useWaiting<Settings>(WAITING);
  const { form, locks, locksInForce } = typed ?? untyped;
  const [offset, setOffset] = useState(0);
  const [adding, setAdding] = useState(false);
  const realm = realms.find(({ id }) => String(id) === form.realm);

  const { npcs, error } = useMemo(() => {
    const options = generatorOptions.safeParse({
      count: readNumber(form.count),
      seed: readNumber(form.seed),
      youngest: readNumber(form.youngest),
      oldest: readNumber(form.oldest),
      species: form.species || undefined,
      background: form.background || undefined,
      competence: form.competence,
    });
    if (!options.success) return { npcs: [], error: explainIssue(options.error) };
    const setting = { charts, realm: realm?.details, level: realm?.level, spellbook };
    // A species' own dice can fail, as by dividing by a roll of zero.
    const [failure, rolled] = attempt(() => generateNpcs(options.data, setting, locksInForce));
    return rolled ? { npcs: rolled } : { npcs: [], error: messageOf(failure) };
  }, [form, realm, charts, spellbook, locksInForce]);

  function reroll(): void {
    // A roll alone is nothing to lose, so it starts no draft.
    (typed ? keep : setUntyped)({ form: { ...form, seed: newSeed() }, locks, locksInForce: locks });
  }
  const fields: Field[] = [
    numberField('count', 'How many'),
    anyOf('species', 'Species', charts.rows(speciesChart)),
    anyOf('background', 'Background', charts.rows(backgroundChart)),
    { ...anyOf('realm', 'Realm', realmOptions(realms)), hint: 'Nowhere' },
    numberField('youngest', 'Youngest'),
    numberField('oldest', 'Oldest'),
    { key: 'competence', label: 'Competence', type: 'choice', options: Object.keys(COMPETENCE) },
    numberField('seed', 'Seed'),
  ];

  async function add(): Promise<void> {
    const today = now - secondsIntoDay(calendar, now);
    const people = npcs.map(({ name, age, daysSinceBirthday, sheet, spells }) => ({
      spells,
      entry: {
        kind: 'npc',
        name,
        placeId: realm?.id,
        originId: realm?.id,
        details: {
          bornAt: Math.max(
            birthForAge(age, today, calendar) - daysSinceBirthday * DAY,
            birthForAge(age + 1, today, calendar) + DAY,
          ),
        },
        sheets: { sicarius: sheet },
      } satisfies EntryDraft,
    }));
    setAdding(true);
    const ids = await act('npc.add', { system: 'sicarius', people });
    setAdding(false);
    if (!ids) return;
    tell(`Added ${countOf(ids.length, 'NPC')} to the roster.`);
    keep(undefined);
    onClose();
  }

  return (
    <Modal opened title="Generate NPCs" size={1100} onClose={onClose}>
      <div className="stack">
        <div className="row end generator-options">
          <FormFields
            fields={fields}
            typed={form}
            onChange={(next) => keep({ form: next as typeof form, locks, locksInForce: locks })}
          />
        </div>
        <ErrorText>{error}</ErrorText>
        <div className="scrolls" style={{ height: '52vh', maxHeight: 'none' }}>
          <Table
            label="Generated NPCs"
            className="generated"
            headings={[
              buttons(28),
              { label: 'Name', width: '17%' },
              { label: 'Species, background, age', width: '18%' },
              { label: 'Stats', width: 230 },
              'Skill levels, gear and spells',
            ]}
          >
            {npcs.slice(offset, offset + PAGE).map((npc, row) => (
              <NpcRow
                key={offset + row}
                npc={npc}
                locked={locks.get(offset + row)?.parts ?? []}
                onLock={(parts) =>
                  keep({
                    form,
                    locksInForce,
                    locks: new Map(locks).set(offset + row, { npc, parts }),
                  })
                }
              />
            ))}
          </Table>
        </div>
        <div className="row">
          <span className="grow muted">Click what you like to lock it, then re-roll the rest.</span>
          <Pager total={npcs.length} offset={offset} limit={PAGE} onChange={setOffset} />
          <Button variant="default" leftSection={<IconDice5 size={15} />} onClick={reroll}>
            Re-roll
          </Button>
          <Button disabled={npcs.length === 0 || adding} onClick={() => void add()}>
            Add {countOf(npcs.length, 'NPC')}
          </Button>
        </div>
      </div>
    </Modal>
  );
}
