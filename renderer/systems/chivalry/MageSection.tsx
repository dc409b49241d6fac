import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { fatigue, magickFactor } from '#shared/rules/systems/chivalry/basics.ts';
import { successChance } from '#shared/rules/systems/chivalry/check.ts';
import {
  CHIVALRY,
  levelOf,
  type Mage,
  mageSheet,
  methodOf,
} from '#shared/rules/systems/chivalry/mage.ts';
import { inOrder, rowOptions } from '#shared/rules/rows.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Rows } from '#renderer/ui/sheet/Rows.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles, Pool } from '#renderer/ui/sheet/tiles.tsx';
import { partOf, type SheetEditor, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { FP, MR, TSC } from './captions.ts';
import { Formulas } from './Formulas.tsx';

interface Props {
  id: number;
  sheet: SheetEditor<Mage>;
}

const SKILL_LISTS = {
  methods: {
    title: 'Methods of Magick',
    noun: 'Method',
    empty: 'Add each Method that the mage knows, with its numbers from your book.',
  },
  skills: { title: 'Other skills', noun: 'skill', empty: 'Scrolls and grimoires need these.' },
};

function Skills({ id, sheet, list }: Props & { list: keyof typeof SKILL_LISTS }): ReactNode {
  return (
    <Rows
      {...SKILL_LISTS[list]}
      list={partOf<Mage['skills']>(sheet, list)}
      blank={{ name: `New ${SKILL_LISTS[list].noun}` }}
      columns={[
        { label: 'Name', key: 'name' },
        { label: 'BCS', title: 'Basic Chance of Success', key: 'BCS' },
        { label: 'PSF', title: 'Personal Skill Factor', key: 'PSF' },
        { label: 'Min', title: 'The least chance of its Difficulty Factor', key: 'min' },
        { label: 'Max', title: 'The greatest chance of its Difficulty Factor', key: 'max' },
        {
          ...TSC,
          numeric: true,
          cell: (skill) => (
            <FigureValue figure={{ ...successChance(skill), label: `TSC in ${skill.name}` }} />
          ),
        },
        {
          label: 'Check',
          unheaded: true,
          cell: ({ name }, row) => (
            <DeedButton
              deed="chivalry.check"
              actorId={id}
              given={{ skill: `${list} ${row}` }}
              of={name}
            >
              Roll
            </DeedButton>
          ),
        },
      ]}
    />
  );
}

function Spells({ id, sheet }: Props): ReactNode {
  const { methods } = sheet.data;
  return (
    <Rows
      title="Spells of magick"
      noun="spell"
      list={partOf<Mage['spells']>(sheet, 'spells')}
      blank={{ name: 'New spell', methodId: inOrder(methods)[0]?.[0] }}
      empty="Add the mage’s spells from your book. Formulas, potions and scrolls are made of them."
      columns={[
        { label: 'Name', key: 'name' },
        { label: 'Method', key: 'methodId', options: rowOptions(methods) },
        { ...MR, key: 'MR' },
        { ...FP, key: 'FP' },
        { label: 'Learnt', key: 'learnt' },
        {
          label: 'Cast',
          unheaded: true,
          cell: (known, spell) => (
            <DeedButton
              deed="chivalry.cast"
              actorId={id}
              given={{ spell }}
              of={known.name}
              obstacle={methodOf(sheet.data, known) ? undefined : 'Needs a Method'}
            >
              Cast
            </DeedButton>
          ),
        },
      ]}
    />
  );
}

export function MageSection({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, CHIVALRY, mageSheet);
  const [mage, charts, { id }] = [sheet.data, useCharts(), entry];
  return (
    <>
      <Card
        title="Mage"
        tools={
          <>
            {mage.fatigueSpent > 0 && (
              <DeedButton deed="chivalry.rest" actorId={id}>
                Rest
              </DeedButton>
            )}
            {Object.keys(mage.methods).length > 0 && (
              <DeedButton deed="chivalry.channel" actorId={id}>
                Channel
              </DeedButton>
            )}
          </>
        }
      >
        <FigureTiles figures={[magickFactor.run(mage).PMF, levelOf(mage, charts)]}>
          <Pool
            label="Fatigue Points"
            spent={sheet.bind('fatigueSpent')}
            most={fatigue.run(mage).FP}
            least={-9999}
            greatest={9999}
          />
        </FigureTiles>
        <Fields
          sheet={sheet}
          of="the mage"
          narrow
          labels={{
            mode: { label: 'Mode', wide: true },
            PSF: { label: 'PSF', title: 'Personal Skill Factor in the Mode' },
            role: {
              label: 'Calling',
              options: [
                { value: 'mage', label: 'Mage' },
                { value: 'priestMage', label: 'Priest-mage' },
              ],
            },
            aspect: 'Aspect',
            CON: { label: 'CON', title: 'Constitution' },
            STR: { label: 'STR', title: 'Strength' },
            DIS: { label: 'DIS', title: 'Discipline' },
            firstRest: {
              label: 'First rest',
              title: 'FP regained in the first 10 minutes of rest',
            },
            nightRest: { label: 'Sleep', title: 'FP regained in a night', placeholder: 'all' },
          }}
        />
      </Card>
      <Skills id={id} sheet={sheet} list="methods" />
      <Skills id={id} sheet={sheet} list="skills" />
      <Spells id={id} sheet={sheet} />
      <Formulas id={id} sheet={sheet} />
    </>
  );
}
