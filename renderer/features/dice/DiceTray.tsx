import { Button, Switch, TextInput } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { type ReactNode, useDeferredValue, useEffect, useRef, useState } from 'react';
import { attempt } from 'es-toolkit';
import { difficulty as difficultySchema } from '#shared/features/dice/commands.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { messageOf, parseOrRefuse } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { parseFormula } from '#shared/rules/dice/expression.ts';
import { call } from '#renderer/core/connection.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { useCharts, useEntry, useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { useSystems, useVocabulary } from '#renderer/core/systems.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { NumberNames } from '#renderer/ui/form/NumberNames.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { HiddenSwitch } from './HiddenSwitch.tsx';
import { Odds } from './Odds.tsx';
import { RollLog } from './RollLog.tsx';
import { asDiceName, changeTray, tray } from './tray.ts';

/** For when no rule system that is on has dice of its own. */
const PLAIN_DICE = {
  usual: ['d100', 'd20', 'd12', 'd10', 'd8', '2d6'],
  exampleCheck: 'd100 <= 45',
  difficulty: { name: 'Difficulty', abbreviation: '±' },
};
const NAME_BEING_TYPED = /@[\p{L}\d_]*$/u;
const MAX_SUGGESTED = 6;

/** Formulas one click away: the usual dice, or the ways to finish an `@name`. */
function suggestions(
  formula: string,
  names: string[],
  usual: string[],
): { label: string; formula: string }[] {
  const typed = NAME_BEING_TYPED.exec(formula)?.[0];
  const key = matchKey(typed ?? '');
  if (typed === undefined || names.some((name) => matchKey(name) === key)) {
    return usual.map((dice) => ({ label: dice, formula: dice }));
  }
  return names
    .filter((name) => matchKey(name).startsWith(key))
    .slice(0, MAX_SUGGESTED)
    .map((name) => ({ label: name, formula: formula.slice(0, -typed.length) + asDiceName(name) }));
}

export function DiceTray(): ReactNode {
  const { formula, difficulty, cards, who, focus } = useSignal(tray);
  const words = useVocabulary().dice ?? PLAIN_DICE;
  const charts = useCharts();
  const names = useSystems()
    ?.find((system) => system.difficulties)
    ?.difficulties?.(charts);
  const [offset, setOffset] = useState(0);
  const [problem, setProblem] = useState<{ formula: string; text: string }>();
  const formulaBox = useRef<HTMLInputElement>(null);
  const difficultyBox = useRef<HTMLInputElement>(null);
  const opener = useRef<Element>(null);
  useEffect(() => {
    if (!document.activeElement?.closest('.dice-tray')) opener.current = document.activeElement;
    const box = (focus.on === 'difficulty' ? difficultyBox : formulaBox).current;
    box?.focus();
    if (focus.on !== 'end') box?.select();
  }, [focus]);
  useEffect(
    () => () => {
      if (document.activeElement === document.body && opener.current instanceof HTMLElement)
        opener.current.focus();
    },
    [],
  );

  const ids = who ? [who] : [];
  const entry = useEntry(who);
  const roller = useRead('dice.values', { id: who ?? 0 }, { enabled: who !== undefined }).data;
  const settled = useDeferredValue(formula);
  const isCheck = attempt(() => parseFormula(formula))[1]?.check !== undefined;
  const typedDifficulty = isCheck ? readNumber(difficulty || '0') : 0;

  async function roll(): Promise<void> {
    try {
      const df = parseOrRefuse(difficultySchema, typedDifficulty);
      await saveAllDrafts();
      await call('dice.roll', { formula, ids, difficulty: df, cards });
      setProblem(undefined);
      setOffset(0);
    } catch (error) {
      setProblem({ formula, text: messageOf(error) });
    }
  }

  return (
    <aside
      className="dice-tray stack"
      aria-label="Dice tray"
      onKeyDown={(event) => {
        const own = event.currentTarget.contains(event.target as Node);
        if (own && event.key === 'Escape') changeTray({ open: false });
      }}
    >
      <header className="row">
        <h2 className="grow">Dice</h2>
        <IconButton
          label="Close the dice tray"
          icon={IconX}
          onClick={() => changeTray({ open: false })}
        />
      </header>
      <form className="stack" onSubmit={submitting(roll)}>
        <div className="row">
          <TextInput
            ref={formulaBox}
            className="grow"
            aria-label="Dice formula"
            placeholder={`4d6kh3, 2d10!, ${words.exampleCheck}`}
            autoComplete="off"
            value={formula}
            onChange={({ target }) => changeTray({ formula: target.value })}
          />
          {isCheck && (
            <TextInput
              ref={difficultyBox}
              w={52}
              aria-label={words.difficulty.name}
              title={`${words.difficulty.name}: negative is hard`}
              placeholder={words.difficulty.abbreviation}
              autoComplete="off"
              value={difficulty}
              onChange={({ target }) => changeTray({ difficulty: target.value })}
            />
          )}
          <Button type="submit">Roll</Button>
        </div>
        {isCheck && names && (
          <NumberNames
            label="how hard"
            names={names}
            typed={difficulty}
            onChange={(typed) => changeTray({ difficulty: typed })}
          />
        )}
        <div className="row wrap suggested">
          {suggestions(formula, Object.keys(roller?.values ?? {}), words.usual).map((offer) => (
            <LinkButton
              key={offer.label}
              onClick={() => changeTray({ formula: offer.formula, focus: { on: 'end' } })}
            >
              {offer.label}
            </LinkButton>
          ))}
        </div>
        <EntryPicker
          label="Roll for"
          shown={entry?.name ?? 'Nobody in particular'}
          kinds={[...CHARACTERS, 'group', 'faction']}
          none={{ label: 'Nobody in particular', onPick: () => changeTray({ who: undefined }) }}
          onPick={(id) => changeTray({ who: id, focus: { on: 'formula' } })}
        />
        <div className="row" style={{ gap: 16 }}>
          <HiddenSwitch />
          <Switch
            label="Draw cards"
            checked={cards}
            onChange={({ target }) => changeTray({ cards: target.checked })}
          />
        </div>
        <ErrorText>{problem?.formula === formula && problem.text}</ErrorText>
      </form>
      <Odds
        formula={settled}
        difficulty={typeof typedDifficulty === 'number' ? typedDifficulty : 0}
        roller={roller}
      />
      <RollLog offset={offset} onOffset={setOffset} />
    </aside>
  );
}
