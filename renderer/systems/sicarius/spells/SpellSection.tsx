import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { mapValues } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { foundationChart } from '#shared/rules/systems/sicarius/charts/play.ts';
import {
  costOf,
  type Design,
  foundationOf,
  foundationWarnings,
  partCount,
  spellSheet,
  suggestFoundation,
} from '#shared/rules/systems/sicarius/sheets/spell.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { ActionSelect } from '#renderer/ui/ActionSelect.tsx';
import { numberCodec } from '#renderer/ui/codecs.ts';
import { NumberField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { type SheetEditor, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { SpellDesign } from './SpellDesign.tsx';

function Foundation({ sheet }: { sheet: SheetEditor<Design> }): ReactNode {
  const charts = useCharts();
  const { foundation = {} } = sheet.data;
  const worth = (part: string): string =>
    `${charts.cell(foundationChart, part, 'Points').value} points, ${charts.cell(foundationChart, part, 'AP').value} AP`;
  const suggest = (): void =>
    void sheet.set(['foundation'], {
      ...mapValues(foundation, () => null),
      ...suggestFoundation(sheet.data, charts),
    });
  return (
    <Card
      title="Foundation"
      tools={
        <>
          <ActionSelect
            label="Add a part"
            style={{ width: 130 }}
            onPick={(part) => sheet.set(['foundation', part], 1)}
          >
            {charts.rows(foundationChart).map((part) => (
              <option key={part} value={part} disabled={Object.hasOwn(foundation, part)}>
                {part} ({worth(part)})
              </option>
            ))}
          </ActionSelect>
          <Button variant="default" onClick={suggest}>
            Suggest one
          </Button>
        </>
      }
    >
      <Warnings
        label="Where the foundation falls short"
        items={foundationWarnings(sheet.data, charts)}
      />
      {Object.keys(foundation)
        .sort()
        .map((part) => (
          <div key={part} className="row">
            <NumberField
              label={`Number of ${part}`}
              binding={sheet.bind<number>('foundation', part)}
              codec={numberCodec(partCount)}
              style={{ width: 48 }}
            />
            <span className="grow">
              × {part} <span className="muted">({worth(part)})</span>
            </span>
            <IconButton
              label={`Remove ${part}`}
              icon={IconX}
              onClick={() => sheet.set(['foundation', part], undefined)}
            />
          </div>
        ))}
    </Card>
  );
}

export function SpellSection({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, 'sicarius', spellSheet);
  const charts = useCharts();
  return (
    <>
      <Card title="The spell">
        <FigureTiles
          figures={[
            ...Object.values(costOf(sheet.data, charts)),
            foundationOf(sheet.data, charts).points,
          ]}
        />
        <SpellDesign sheet={sheet} />
      </Card>
      <Foundation sheet={sheet} />
    </>
  );
}
