import { type ReactNode, useMemo, useState } from 'react';
import type { Definition } from '#shared/ownSystems/definition.ts';
import { Reading } from '#shared/ownSystems/reading.ts';
import { type Layout, Rulebook } from '#shared/ownSystems/rulebook.ts';
import { statBlockOf } from '#shared/ownSystems/statBlock.ts';
import { isFilled } from '#shared/rules/statBlock.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { StatBlockView } from '#renderer/features/statBlocks/index.ts';
import { BoundControl } from '#renderer/ui/form/BoundControl.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { Conditions } from '../sheet/Changes.tsx';
import { SheetForm } from '../sheet/SheetForm.tsx';
import { TryDeed } from './TryDeed.tsx';
import { useSample } from './useSample.ts';

const LEVEL = { type: 'number', label: 'Level of the realm', min: -100, max: 100 } as const;
const NOTHING_YET = [{ title: 'Nothing yet.', text: 'Add a field, and it shows here.' }];

interface Props {
  /** Puts the trying of rolls over the stat block, which may be long. */
  triesFirst?: boolean;
}

function SamplePreview({
  book,
  layout,
  triesFirst,
}: Props & { book: Rulebook; layout: Layout }): ReactNode {
  const [sheet, charts] = [useSample(layout), useCharts()];
  const [level, setLevel] = useState(0);
  const [isEditing, setEditing] = useState(false);
  const sample = { data: sheet.data, subject: layout.for[0] ?? 'character', level, charts };
  const context = { id: 0, charts, level, compact: true, entry: () => undefined, held: () => [] };
  const reading = new Reading(book, { ...sample, around: context });
  const sections = statBlockOf(reading, context).filter(isFilled);
  const levelBinding = {
    key: 'sample level',
    value: level,
    save: async (value: unknown) => setLevel(Number(value)),
  };
  const trying = <TryDeed reading={reading} sample={sample} onDone={sheet.replace} />;
  return (
    <aside className="stack preview" aria-label="Preview">
      {triesFirst && trying}
      <div className="row">
        <h3 className="grow">A sample</h3>
        <LinkButton onClick={() => sheet.replace()}>Reset</LinkButton>
        <LinkButton onClick={() => setEditing(!isEditing)}>
          {isEditing ? 'Done editing' : 'Edit the sample'}
        </LinkButton>
      </div>
      {isEditing ? (
        <>
          <Labelled label={LEVEL.label}>
            <BoundControl field={LEVEL} binding={levelBinding} />
          </Labelled>
          <SheetForm sheet={sheet} reading={reading} />
          <Conditions sheet={sheet} reading={reading} />
        </>
      ) : (
        <StatBlockView
          name={layout.label}
          sections={sections.length > 0 ? sections : NOTHING_YET}
        />
      )}
      {!triesFirst && trying}
    </aside>
  );
}

/** The stat block of a sample sheet, as the definition now stands. */
export function Preview({
  definition,
  sheetId,
  triesFirst,
}: Props & { definition: Definition; sheetId: string }): ReactNode {
  const book = useMemo(() => new Rulebook(definition), [definition]);
  const layout = book.layouts.find(({ id }) => id === sheetId);
  return layout && <SamplePreview book={book} layout={layout} triesFirst={triesFirst} />;
}
