import { Autocomplete, Button, Switch } from '@mantine/core';
import { IconSeeding, IconX } from '@tabler/icons-react';
import { Fragment, type ReactNode, useState } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import {
  chanceKey,
  rankKey,
  trainedSkills,
} from '#shared/rules/systems/sicarius/character/character.ts';
import { explainIssue } from '#shared/refusal.ts';
import { skillOf } from '#shared/rules/systems/sicarius/sheets/character.ts';
import {
  chartPrimary,
  needsSpeciality,
  skillChart,
  skillName,
  spellSkill,
  splitSkill,
} from '#shared/rules/systems/sicarius/charts/skills.ts';
import { PRIMARIES, PRIMARY_SKILLS } from '#shared/rules/systems/sicarius/charts/stats.ts';
import { useWaitingText } from '#renderer/core/useDraft.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { RealmLevel } from '#renderer/ui/RealmLevel.tsx';
import { SheetField } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { submitting } from '#renderer/ui/submitting.ts';
import type { SheetProps } from '../characterProps.ts';
import { CheckButton } from './CheckButton.tsx';

function SkillRow({
  name,
  trained,
  isNew,
  id,
  sheet,
  character,
  charts,
  derived,
}: SheetProps & { name: string; trained: boolean; isNew: boolean }): ReactNode {
  const held = skillOf(sheet.data, name);
  const skill = partOf(sheet, 'skills', name);
  const occult = character.primaryOf(name) === 'OCC';
  const giver = character.grantedBy(name);
  return (
    <tr className={trained ? undefined : 'untrained'}>
      <th scope="row">
        <span className="row">
          <CheckButton who={id} name={name}>
            {name}
          </CheckButton>
          {giver && <span className="muted small">with {giver}</span>}
          {!chartPrimary(name, charts) && (
            <SheetField
              sheet={skill}
              name="primary"
              label={`Primary skill of ${name}`}
              placeholder="Choose"
            />
          )}
        </span>
      </th>
      <td>
        <SheetField sheet={skill} name="bought" label={`${name} bought`} autoFocus={isNew} />
      </td>
      <td>
        <SheetField sheet={skill} name="gained" label={`${name} gained`} />
      </td>
      <td className="numeric">
        <b>
          <FigureValue {...derived(rankKey(name))} />
        </b>
      </td>
      <td className="numeric">
        {(occult || name === 'JOAT') && <FigureValue {...derived(chanceKey(name))} />}
      </td>
      <td>
        {held && (
          <span className="row" style={{ gap: 0, justifyContent: 'end' }}>
            {occult && (
              <IconButton
                label={`${name} is inborn, and so free of the IN + 10 cap`}
                icon={IconSeeding}
                pressed={held.natural === true}
                onClick={() => skill.set(['natural'], held.natural ? undefined : true)}
              />
            )}
            <IconButton
              label={`Remove ${name}`}
              icon={IconX}
              onClick={() => skill.set([], undefined)}
            />
          </span>
        )}
      </td>
    </tr>
  );
}

function AddSkill({
  id,
  charts,
  onAdd,
}: Pick<SheetProps, 'id' | 'charts'> & { onAdd(name: string): void }): ReactNode {
  const [text, setText] = useWaitingText(
    {
      key: `new skill of ${id}`,
      label: 'Skill to add',
      message: 'Press Enter in its box to add the skill.',
    },
    '',
  );
  const [error, setError] = useState<string>();

  function add(typed: string): void {
    const { error: refusal } = skillName.safeParse(typed);
    if (refusal) return setError(explainIssue(refusal));
    const name = spellSkill(typed, charts);
    const incomplete = needsSpeciality(name, charts);
    setError(
      incomplete
        ? `${name} takes a speciality in brackets, as in Pilot (Boat) or Speak (Tessal).`
        : undefined,
    );
    // After the box has put the chosen option into itself.
    queueMicrotask(() => setText(incomplete ? `${name} (` : ''));
    if (!incomplete)
      onAdd(name.includes('(') && !name.endsWith(')') ? spellSkill(`${name})`, charts) : name);
  }
  return (
    <form className="stack tight" onSubmit={submitting(() => add(text))}>
      <div className="row">
        <Autocomplete
          size="xs"
          className="grow"
          aria-label="Skill to add"
          placeholder="Add a skill of the book, or one of your own"
          data={charts.rows(skillChart).toSorted()}
          selectFirstOptionOnChange
          comboboxProps={{ keepMounted: false }}
          value={text}
          onChange={setText}
          onOptionSubmit={add}
        />
        <Button type="submit" variant="default">
          Add
        </Button>
      </div>
      <ErrorText>{error}</ErrorText>
    </form>
  );
}

export function Skills({ realm, ...props }: SheetProps & Pick<Entry, 'realm'>): ReactNode {
  const { sheet, character, charts, derived } = props;
  const listed = charts.rows(skillChart);
  const [showAll, setShowAll] = useState(false);
  const [added, setAdded] = useState<string>();
  const trained = new Set(trainedSkills(sheet.data));
  const names = [
    ...new Set([...Object.keys(sheet.data.skills), ...trained, ...(showAll ? listed : [])]),
  ];
  const row = (name: string): ReactNode => (
    <SkillRow
      key={name}
      {...props}
      name={name}
      trained={trained.has(name)}
      isNew={name === added}
    />
  );

  return (
    <Card
      title="Skills"
      tools={
        <Switch
          label="Every skill of the book"
          checked={showAll}
          onChange={(event) => setShowAll(event.target.checked)}
        />
      }
    >
      <AddSkill
        id={props.id}
        charts={charts}
        onAdd={(name) => {
          setAdded(name);
          void sheet.set(['skills', name], {});
        }}
      />
      <table className="sheet-table skills">
        <thead>
          <tr>
            <th>Skill</th>
            <th className="numeric">
              <abbr title="Skill levels bought at creation">Bought</abbr>
            </th>
            <th className="numeric">
              <abbr title="Skill levels gained in play">Gained</abbr>
            </th>
            <th className="numeric">
              <abbr title="Skill Rank: level + primary skill">Rank</abbr>
            </th>
            <th className="numeric">
              Chance here {realm ? <RealmLevel id={realm.id} /> : <Level value={null} />}
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          {PRIMARIES.map((primary) => {
            const place = (name: string): number => listed.indexOf(splitSkill(name).base) >>> 0;
            const under = names
              .filter((name) => character.primaryOf(name) === primary)
              .sort((a, b) => place(a) - place(b) || a.localeCompare(b));
            return (
              <Fragment key={primary}>
                <tr className="primary">
                  <th scope="row" colSpan={3}>
                    {primary}{' '}
                    <span className="muted" style={{ fontWeight: 400 }}>
                      {PRIMARY_SKILLS[primary].name}
                    </span>
                  </th>
                  <td className="numeric">
                    <FigureValue {...derived(primary)} />
                  </td>
                  <td colSpan={2} />
                </tr>
                {under.map(row)}
              </Fragment>
            );
          })}
          {names.filter((name) => !character.primaryOf(name)).map(row)}
        </tbody>
      </table>
    </Card>
  );
}
