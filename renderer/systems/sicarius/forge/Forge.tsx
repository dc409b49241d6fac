import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { totalPow } from '#shared/rules/systems/sicarius/item/forge.ts';
import {
  itemSheet,
  type ItemSheet,
  type MultiWeb,
  websOf,
} from '#shared/rules/systems/sicarius/sheets/item.ts';
import { bankSize, multiWeb, slots } from '#shared/rules/systems/sicarius/formulas/webs.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { numberCodec } from '#renderer/ui/codecs.ts';
import { ChoiceField, NumberField } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, Labelled, Tile } from '#renderer/ui/layout.tsx';
import { addRow } from '#renderer/ui/sheet/Rows.tsx';
import { partOf, type SheetEditor, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { Chances } from './Chances.tsx';
import { RemainderField } from '../RemainderField.tsx';
import { WebCard } from './WebCard.tsx';
import { ArmsCard } from '../fighting/index.tsx';
import { MULTI } from '#shared/rules/systems/sicarius/item/works.ts';
import { InForce } from '../play/InForce.tsx';
import { MakeSource, PowSource } from '../play/PowSource.tsx';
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
  const used = Object.values(sheet.data.webs).filter(({ type }) => type === 'multi').length;
  return (
    <Card
      title="Multi-Web"
      tools={
        <IconButton
          label="Remove the Multi-Web"
          icon={IconX}
          onClick={() => sheet.set(['multi'], undefined)}
        />
      }
    >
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
      <div className="form">
        <Labelled label="Type">
          <ChoiceField
            label="Type of the Multi-Web"
            binding={sheet.bind('multi', 'type')}
            options={[
              { value: 'device', label: 'Device' },
              { value: 'area', label: 'Area' },
            ]}
          />
        </Labelled>
        <Labelled label="Slots">
          <NumberField
            label="Slots"
            binding={sheet.bind<number>('multi', 'slots')}
            codec={numberCodec(slots)}
          />
        </Labelled>
        <Labelled label="Size of the bank">
          <NumberField
            label="Size of the bank"
            binding={sheet.bind<number>('multi', 'bank')}
            codec={numberCodec(bankSize)}
          />
        </Labelled>
        <RemainderField
          label="POW in the bank"
          spent={sheet.bind('multi', 'bankSpent')}
          most={multi.bank}
        />
      </div>
    </Card>
  );
}

export function Forge({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, 'sicarius', itemSheet);
  const charts = useCharts();
  const webs = websOf(sheet.data);
  const { multi } = sheet.data;

  function addWeb(): void {
    void addRow(partOf(sheet, 'webs'), { name: 'New spell', type: multi ? 'multi' : 'device' });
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
        {!sheet.data.grimoire && (
          <Button variant="default" onClick={() => void sheet.set(['grimoire'], {})}>
            Make it a grimoire
          </Button>
        )}
        <MakeSource sheet={sheet} />
        {!multi && (
          <Button variant="default" onClick={() => void sheet.set(['multi'], {})}>
            Add a Multi-Web
          </Button>
        )}
        <Button variant={webs.length === 0 ? 'filled' : 'default'} onClick={addWeb}>
          Hang a spell
        </Button>
      </div>
      <Chances sheet={sheet.data} hereId={entry.realm?.id} />
      <ArmsCard entry={entry} />
    </>
  );
}
