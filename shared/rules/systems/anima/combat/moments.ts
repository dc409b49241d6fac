// What training gives to a blow only at some moments. The tracker cannot see those, so the attack asks.
import { compact } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import type { Term } from '#shared/rules/figure.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { choiceField, type Field, numberField } from '#shared/rules/form/field.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import { fightsWith, isTrained } from '../character/training.ts';

type Raised = 'attack' | 'damage';

const MOMENTS: Record<string, { question: string; raises: Raised; by: number }> = {
  Landsknecht: { question: 'Foe charges or is remote', raises: 'attack', by: 10 },
  'Advanced Landsknecht': { question: 'Foe charges or is remote', raises: 'attack', by: 20 },
  'Muso Jikiden Eishin-ryu': { question: 'First, faster draw', raises: 'attack', by: 10 },
  'Advanced Doppelsöldner': { question: 'Foe is mounted or larger', raises: 'damage', by: 50 },
};
const CHARGE = 'Powerful Charge';

export function momentFields(sheet: CharacterSheet, charts: Charts): Field[] {
  const moment = MOMENTS[fightsWith(sheet, charts) ?? ''];
  return compact([
    moment && choiceField('moment', moment.question, ['No', 'Yes']),
    isTrained(sheet, CHARGE, charts) && numberField('charge', CHARGE, 'mount’s STR bonus'),
  ]);
}

export function momentTerms(
  raised: Raised,
  sheet: CharacterSheet,
  answers: Answers,
  charts: Charts,
): Term[] {
  const discipline = fightsWith(sheet, charts) ?? '';
  const moment = MOMENTS[discipline];
  const charge = answers.maybe('charge');
  return compact([
    moment?.raises === raised &&
      answers.text('moment') === 'Yes' && { label: discipline, value: moment.by },
    charge && { label: CHARGE, value: charge },
  ]);
}
