import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  knowledgeFigures,
  knowledgeWarnings,
  subjectCost,
} from '#shared/rules/systems/anima/character/knowledge.ts';
import type { CharacterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import { LANGUAGES, NATIVE } from '#shared/rules/systems/anima/people/knowledge.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { useNow } from '#renderer/core/reads.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { addRow, Rows } from '#renderer/ui/sheet/Rows.tsx';
import { SheetField } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import type { SheetProps } from './props.ts';

export function Knowledge({ id, sheet, charts }: SheetProps): ReactNode {
  const { data } = sheet;
  const now = useNow();
  const list = partOf<CharacterSheet['knowledge']>(sheet, 'knowledge');
  const native = { name: 'New language', field: LANGUAGES, score: NATIVE, native: true };
  return (
    <>
      <Card
        title="Knowledge points"
        tools={
          <DeedButton deed="anima.study" actorId={id}>
            Study a language
          </DeedButton>
        }
      >
        <FigureTiles figures={Object.values(knowledgeFigures(data, charts))} />
        {data.study && (
          <p>
            Studying {data.study.name}, with {formatSpan(Math.max(0, data.study.until - now))} to
            go.
          </p>
        )}
        <Warnings
          label="Where the knowledge departs from the book"
          items={knowledgeWarnings(data, charts)}
        />
      </Card>
      <Rows
        title="Subjects"
        noun="subject"
        list={list}
        blank={{ name: 'New subject' }}
        empty="Add what the character knows. 100 is a passing knowledge, 200 an expert’s and 300 a master’s."
        tools={
          <Button variant="default" onClick={() => void addRow(list, native)}>
            Add a starting language
          </Button>
        }
        columns={[
          { key: 'name', label: 'Name' },
          { key: 'field', label: 'Field' },
          { key: 'score', label: 'Score' },
          { key: 'boons', label: 'Boons', title: 'Memorize boons, of 100 free points each' },
          {
            label: 'Native',
            cell: ({ field, name }, row) =>
              field === LANGUAGES && (
                <SheetField
                  sheet={partOf(list, row)}
                  name="native"
                  label={`${name} is a starting language`}
                />
              ),
          },
          {
            label: 'KP',
            title: 'Knowledge points',
            numeric: true,
            cell: (subject) => <FigureValue figure={subjectCost(data, subject)} />,
          },
        ]}
      />
      <Rows<CharacterSheet['discounts'][string]>
        title="Memorize discounts"
        noun="discount"
        list={partOf(sheet, 'discounts')}
        blank={{}}
        empty="A boon can instead take 1 off the cost of one band of a field. Band 2 is the scores 101 to 200."
        columns={[
          { key: 'field', label: 'Field' },
          { key: 'band', label: 'Band' },
        ]}
      />
    </>
  );
}
