// A rumor spreads without harm, until whoever started it turns it on its true target.
import { Refusal } from '#shared/refusal.ts';
import { whom } from '#shared/rules/encounter/target.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { combatantIn, type Move } from '#shared/rules/encounter/mode.ts';
import type { Skill } from '../character/sheet.ts';
import type { Debate, Member } from './debate.ts';
import { type Exchange, MODIFIER, PERCENT } from './exchange.ts';
import { weapon, WEAPONS } from './social.ts';

const FEWEST_PRESENT = 5;
const FEWEST_TOLD = 3;

function present(debate: Debate): Member[] {
  return [...debate.speakers(), ...(debate.audience() ? debate.listeners() : [])];
}

/** A rumor dies when either its author or its target is out. */
function rumorIn(debate: Debate): Debate['state']['rumor'] {
  const { rumor } = debate.state;
  const left = debate.speakers().filter(({ id }) => id === rumor?.by || id === rumor?.about);
  return left.length === 2 ? rumor : undefined;
}

export const hasHeard = (debate: Debate, { id }: Member): boolean =>
  rumorIn(debate)?.heard.includes(id) ?? false;

function untold(debate: Debate): Member[] {
  const rumor = rumorIn(debate);
  return rumor
    ? present(debate).filter(({ id }) => ![rumor.by, rumor.about, ...rumor.heard].includes(id))
    : [];
}

const attackOf = (member: Member): Skill => WEAPONS[member.own.weapon].only ?? 'Persuasion';

function hear(debate: Debate, hearer: Member): void {
  debate.state.rumor?.heard.push(hearer.id);
  debate.table.say?.(`${hearer.name} takes up the rumor.`);
}

function whisper(exchange: Exchange, answers: Answers): void {
  const { debate, self, foes } = exchange;
  const hearer = combatantIn(debate.members, answers.number('target'));
  const first = debate.state.rumor?.heard.length === 0;
  const bonus = first && foes.includes(hearer) ? [{ label: 'Told to a foe', value: 20 }] : [];
  if (exchange.margin(answers, hearer, [attackOf(self), ...bonus]) > 0) hear(debate, hearer);
  else debate.table.say?.(`${hearer.name} pays the rumor no heed.`);
}

function start(exchange: Exchange, answers: Answers): void {
  const { state } = exchange.debate;
  const about = answers.number('about');
  if (about === answers.number('target'))
    throw new Refusal('Tell it to someone other than its true target.');
  state.rumor = { by: exchange.self.id, about, heard: [] };
  whisper(exchange, answers);
  if (state.rumor.heard.length === 0) delete state.rumor;
}

/** The moves of a speaker's own turn. One rumor goes round at a time. */
export function rumorMoves(exchange: Exchange): Move[] {
  const { debate, self, foes, arms } = exchange;
  const rumor = rumorIn(debate);
  if (!rumor) {
    if (foes.length === 0 || present(debate).length < FEWEST_PRESENT) return [];
    const others = present(debate).filter((other) => other !== self);
    const fields = [
      { ...whom('True target', foes), key: 'about' },
      whom('Told to', others, others.find((other) => other !== foes[0])?.id),
      MODIFIER,
    ];
    return [{ id: 'rumor', label: 'Rumor', fields, make: (answers) => start(exchange, answers) }];
  }
  if (rumor.by !== self.id || rumor.heard.length < FEWEST_TOLD) return [];
  const make = (answers: Answers): void => {
    const told = debate.members
      .filter((member) => hasHeard(debate, member))
      .map((member) => ({ label: member.name, value: debate.listens(member) ? 5 : 10 }));
    self.own.weapon = weapon.parse(answers.text('weapon'));
    exchange.strike(answers, combatantIn(debate.members, rumor.about), [attackOf(self), ...told]);
    delete debate.state.rumor;
  };
  return [
    { id: 'denounce', label: 'Bring the rumor home', fields: [arms, MODIFIER, PERCENT], make },
  ];
}

/** A speaker who has heard it has one more attack each round, for this alone. */
export function gossipMoves(exchange: Exchange): Move[] {
  const { debate, self } = exchange;
  const others = untold(debate);
  if (!hasHeard(debate, self) || self.own.gossiped || others.length === 0) return [];
  const make = (answers: Answers): void => {
    self.own.gossiped = true;
    whisper(exchange, answers);
  };
  return [
    { id: 'gossip', label: 'Pass the rumor on', fields: [whom('To', others), MODIFIER], make },
  ];
}

/** Each round it reaches one more listener by itself. */
export function murmur(debate: Debate): void {
  const listener = untold(debate).find(debate.listens);
  if (listener) hear(debate, listener);
}
