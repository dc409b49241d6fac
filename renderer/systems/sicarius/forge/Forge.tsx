import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { totalPow } from '#shared/rules/systems/sicarius/item/forge.ts';
import {
  itemSheet,
  type ItemSheet,
  type MultiWeb,
  type Web,
  websOf,
} from '#shared/rules/systems/sicarius/sheets/item.ts';
import { multiWeb } from '#shared/rules/systems/sicarius/formulas/webs.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Tile } from '#renderer/ui/layout.tsx';
import { addRow } from '#renderer/ui/sheet/Rows.tsx';
import { partOf, type SheetEditor, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { Chances } from './Chances.tsx';
import { RemainderField } from '../RemainderField.tsx';
import { IdeaDialog } from './IdeaDialog.tsx';
import { WebCard } from './WebCard.tsx';
import { ArmsCard } from '../fighting/ArmsCard.tsx';
import { MULTI } from '#shared/rules/systems/sicarius/item/works.ts';
import { AddPart, PartCard } from '#renderer/ui/sheet/Part.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { InForce } from '../play/InForce.tsx';
import { PowSource } from '../play/PowSource.tsx';
import { Grimoire } from '../spells/Grimoire.tsx';
import { WebLife } from './WebLife.tsx';

function MultiWebCard({
  itemId,
  sheet,
  multi,
}: {
  itemId: number;
  sheet: SheetEditor<ItemSheet>;
  multi: MultiWeb;
}): ReactNode {
  const { matrixPow, bankPow } = multiWeb.run(multi);
  const part = partOf<MultiWeb>(sheet, 'multi');
  const used = Object.values(sheet.data.webs).filter(({ type }) => type === 'multi').length;
  return (
    <PartCard title="Multi-Web" part={part} removeLabel="Remove the Multi-Web">
      <div className="tiles">
        <Tile label="Matrix POW">
          <FigureValue figure={matrixPow} />
        </Tile>
        <Tile label="Bank POW">
          <FigureValue figure={bankPow} />
        </Tile>
        <Tile label="Slots filled">
          {used} of {multi.slots}
        </Tile>
      </div>
      <WebLife itemId={itemId} id={MULTI} part={multi} sheet={sheet} />
      <Fields
        sheet={part}
        labels={{
          type: { label: 'Type of the Multi-Web', caption: 'Type' },
          slots: 'Slots',
          bank: 'Size of the bank',
        }}
      >
        <RemainderField label="POW in the bank" spent={part.bind('bankSpent')} most={multi.bank} />
      </Fields>
    </PartCard>
  );
}

export function Forge({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, 'sicarius', itemSheet);
  const charts = useCharts();
  const webs = websOf(sheet.data);
  const { multi } = sheet.data;

  const [hasIdea, setHasIdea] = useState(false);

  function addWeb(web: Partial<Web>): Promise<unknown> {
    return addRow(partOf(sheet, 'webs'), { ...web, type: multi ? 'multi' : 'device' });
  }
  return (
    <>
      {multi && <MultiWebCard itemId={entry.id} sheet={sheet} multi={multi} />}
      {webs.map(([id, web]) => (
        <WebCard key={id} id={id} web={web} sheet={sheet} entry={entry} />
      ))}
      <InForce sheet={sheet} />
      <Grimoire sheet={sheet} />
      <PowSource sheet={sheet} />
      <div className="card row wrap">
        <span className="muted" style={{ flex: '1 1 280px' }}>
          {webs.length === 0 && !multi ? (
            'A plain item so far. Hang a spell in it to make it a Web.'
          ) : (
            <>
              The whole item takes{' '}
              <b>
                <FigureValue figure={totalPow(sheet.data, charts)} />
              </b>{' '}
              POW to make.
            </>
          )}
        </span>
        <AddPart part={partOf(sheet, 'grimoire')}>Make it a grimoire</AddPart>
        <AddPart part={partOf(sheet, 'source')}>Make it a POW source</AddPart>
        <AddPart part={partOf(sheet, 'multi')}>Add a Multi-Web</AddPart>
        <Button variant="default" onClick={() => void addWeb({ name: 'New spell' })}>
          Hang a spell
        </Button>
        <Button variant={webs.length === 0 ? 'filled' : 'default'} onClick={() => setHasIdea(true)}>
          Start from an idea
        </Button>
      </div>
      {hasIdea && <IdeaDialog onMake={addWeb} onClose={() => setHasIdea(false)} />}
      <Chances sheet={sheet.data} hereId={entry.realm?.id} />
      <ArmsCard entry={entry} />
    </>
  );
}
