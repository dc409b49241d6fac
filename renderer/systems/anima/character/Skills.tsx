import type { ReactNode } from 'react';
import { type CharacterSheet, SKILLS } from '#shared/rules/systems/anima/character/sheet.ts';
import { specialtyWarnings } from '#shared/rules/systems/anima/character/arms.ts';
import { newSkillChart } from '#shared/rules/systems/anima/charts/arms.ts';
import { SPECIALISATIONS } from '#shared/rules/systems/anima/people/development.ts';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { addRow, Rows } from '#renderer/ui/sheet/Rows.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { Catalogue, PickedRows } from '../parts.tsx';
import type { SheetProps } from './props.ts';

const SKILL_LABELS = Object.fromEntries(SKILLS.map((name) => [name, name]));

export function Skills({ id, sheet, charts }: SheetProps): ReactNode {
  const further = partOf<CharacterSheet['otherSkills']>(sheet, 'otherSkills');
  return (
    <>
      <Card
        title="Skills that these rules roll"
        tools={
          <DeedButton deed="anima.check" actorId={id}>
            Roll a skill
          </DeedButton>
        }
      >
        <p className="muted">Type each score before traits. One that is left empty counts as 0.</p>
        <Fields
          sheet={partOf<Record<string, number>>(sheet, 'skills')}
          narrow
          labels={SKILL_LABELS}
        />
      </Card>
      <Rows<CharacterSheet['otherSkills'][string]>
        title="Further skills"
        noun="skill"
        list={further}
        tools={
          <Catalogue
            label="Find new skills"
            names={charts.rows(newSkillChart)}
            onPick={(name) => addRow(further, { name })}
          />
        }
        blank={{ name: 'New skill' }}
        empty="Add any other skill that the character has."
        columns={[
          { key: 'name', label: 'Name' },
          { key: 'score', label: 'Score' },
        ]}
      />
      <Rows<CharacterSheet['specialties'][string]>
        title="Specialties"
        noun="specialty"
        list={partOf(sheet, 'specialties')}
        blank={{ name: 'New specialty', skill: 'History' }}
        empty="Each 40 points in a skill give one narrow use of it +20."
        columns={[
          { key: 'skill', label: 'Skill' },
          { key: 'name', label: 'Use' },
        ]}
      >
        <Warnings
          label="Where the specialties depart from the book"
          items={specialtyWarnings(sheet.data, charts)}
        />
      </Rows>
      <PickedRows
        title="Specialisations of characteristics"
        noun="specialisation"
        search="Find specialisations"
        list={partOf(sheet, 'specialisations')}
        names={SPECIALISATIONS}
      />
    </>
  );
}
