import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { dueAt } from '#shared/rules/systems/chivalry/item.ts';
import { CHIVALRY, type Mage } from '#shared/rules/systems/chivalry/mage.ts';
import {
  asMadeBy,
  dosesOf,
  holdsSpells,
  STATE_NAMES,
  targetingOf,
  type Work,
  WORK_NAMES,
  workFaults,
  workFigures,
  workSheet,
  type WorkType,
} from '#shared/rules/systems/chivalry/work.ts';
import { optionsFrom } from '#shared/rules/form/field.ts';
import { useCharts, useEntry, useNow } from '#renderer/core/reads.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { dateCodecIn, optional } from '#renderer/ui/codecs.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Field } from '#renderer/ui/fields.tsx';
import { Card, Labelled, Tile, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Remaining } from '#renderer/ui/sheet/Remaining.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles, Pool } from '#renderer/ui/sheet/tiles.tsx';
import { type SheetEditor, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { TSC } from './captions.ts';
import { Demons, WorkSpells } from './WorkLists.tsx';

const USES: Partial<Record<WorkType, Record<string, string>>> = {
  potion: { drink: 'Drink a dose' },
  scroll: { copy: 'Copy its spells', read: 'Read it aloud' },
  text: { copy: 'Copy its spells' },
  stored: { setOff: 'Set it off' },
};

function deedsOf({ type, state }: Work): Record<string, string> {
  if (state === 'ready') return USES[type] ?? {};
  return type === 'grimoire' || state === 'brewing' ? {} : { make: 'Make it' };
}

function Results({ sheet, work }: { sheet: SheetEditor<Work>; work: Work }): ReactNode {
  const now = useNow();
  const due = dueAt(work);
  const doses = work.type === 'potion' && work.state === 'ready' ? dosesOf(work) : undefined;
  const isStored = work.type === 'stored' && work.state === 'ready';
  const figures = doses ? [] : Object.values(workFigures(work));
  return (
    <FigureTiles figures={[...figures, isStored && targetingOf(work, now)]}>
      {doses && <Pool label="Doses" spent={sheet.bind('dosesSpent')} most={doses} />}
      {due !== undefined && (
        <Tile label={isStored ? 'Gone in' : 'Brewed in'}>
          <Remaining until={due} />
        </Tile>
      )}
    </FigureTiles>
  );
}

export function Workshop({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, CHIVALRY, workSheet);
  const { type, state, makerId } = sheet.data;
  const [charts, calendar] = [useCharts(), useCalendar()];
  const maker = useEntry(makerId);
  const mage = maker?.sheets[CHIVALRY] as Mage | undefined;
  // Until it is made it follows its maker. A found one has its numbers typed in.
  const follows = state === 'design' ? mage : undefined;
  const work = follows ? asMadeBy(sheet.data, follows, charts) : sheet.data;
  const hasLevel = !follows && (type === 'stored' || type === 'treatise');
  const isTimed = type === 'stored' ? state === 'ready' : state === 'brewing';
  return (
    <>
      <Card
        title={WORK_NAMES[type]}
        tools={Object.entries(deedsOf(work)).map(([deed, label]) => (
          <DeedButton key={deed} deed={`chivalry.${deed}`} actorId={entry.id}>
            {label}
          </DeedButton>
        ))}
      >
        <Fields
          sheet={sheet}
          of="the work"
          labels={{
            type: { label: 'Type', options: optionsFrom(WORK_NAMES) },
            state: {
              label: 'State',
              options: optionsFrom(STATE_NAMES).filter(
                ({ value }) => value !== 'brewing' || type === 'potion',
              ),
            },
            charges: type === 'potion' && 'Charges',
            phrase: type === 'scroll' && { label: 'Trigger phrase', wide: true },
            mode: !follows && (type === 'text' || type === 'treatise') && 'Mode',
            method: type === 'treatise' && {
              label: 'Method',
              options: follows && Object.values(follows.methods).map(({ name }) => name),
            },
            baseMR: type === 'treatise' && { label: 'Base MR', title: 'Base Magick Resistance' },
            ML: hasLevel && { label: 'ML', title: 'Magick Level of the maker' },
            TSC: hasLevel && TSC,
            pounds: type === 'stored' && 'Weight in pounds',
            condition: type === 'stored' && { label: 'Trigger', wide: true },
            armed: type === 'stored' && 'Armed',
          }}
        >
          <Labelled label="Maker">
            <EntryPicker
              label="Maker of the work"
              kinds={CHARACTERS}
              shown={makerId ? (maker?.name ?? 'Unknown') : 'Nobody'}
              none={{ label: 'Nobody', onPick: () => sheet.set(['makerId'], undefined) }}
              onPick={(id) => sheet.set(['makerId'], id)}
            />
          </Labelled>
          {isTimed && (
            <Labelled label="Since">
              <Field
                label="Date of the work"
                binding={sheet.bind<number | undefined>('madeAt')}
                codec={optional(dateCodecIn(calendar))}
                placeholder="A date starts the clock"
              />
            </Labelled>
          )}
        </Fields>
        <Results sheet={sheet} work={work} />
        <Warnings label="Where the work departs from the book" items={workFaults(work)} />
      </Card>
      {holdsSpells(type) && <WorkSpells sheet={sheet} mage={mage} />}
      {type === 'grimoire' && <Demons id={entry.id} sheet={sheet} />}
    </>
  );
}
