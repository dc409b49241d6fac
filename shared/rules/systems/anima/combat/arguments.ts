// What a speaker can do with a turn.
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { choiceField, type Field } from '#shared/rules/form/field.ts';
import type { Move } from '#shared/rules/encounter/mode.ts';
import { skillOf } from '../character/scores.ts';
import type { Skill } from '../character/sheet.ts';
import type { Member } from './debate.ts';
import { type Exchange, MODIFIER, PERCENT } from './exchange.ts';
import { rollCheck, skillTerms } from './rounds.ts';
import { rumorMoves } from './rumor.ts';
import { ATTACKS, covertDc, isExtreme, rallyDc, weapon, WEAPONS } from './social.ts';

const LONGEST_STORY = 10;
/** How much of an old story's damage reaches the audience, in %. */
const HOMELAND = {
  Elsewhere: 100,
  'A homeland that the audience loves': 150,
  'A homeland that it dislikes': 50,
};
const SKILL = choiceField('skill', 'Skill', ATTACKS);

/** A weapon that has only one skill brings it along. */
function argue(exchange: Exchange, answers: Answers): void {
  const { self } = exchange;
  const used = (self.own.weapon = weapon.parse(answers.text('weapon')));
  const skill = WEAPONS[used].only ?? (answers.text('skill') as Skill);
  const insult =
    used === 'Ad Hominem' && skill === 'Intimidation' ? [{ label: used, value: 10 }] : [];
  self.own.story = 0;
  exchange.strike(answers, exchange.target(answers), [skill, ...insult]);
}

function tellStory(exchange: Exchange, answers: Answers): void {
  const { self } = exchange;
  exchange.persuadeWith(answers, 'An old story');
  const told = { label: 'Rounds of the story', value: 20 * self.own.story };
  const audience = HOMELAND[answers.text('homeland') as keyof typeof HOMELAND];
  self.own.story = self.own.story < LONGEST_STORY ? self.own.story + 1 : 0;
  exchange.strike(answers, exchange.target(answers), ['History', told], {
    personal: 100,
    audience,
  });
}

function tellAnecdote(exchange: Exchange, answers: Answers): void {
  const { debate, self, foes } = exchange;
  const { table } = debate;
  exchange.persuadeWith(answers, 'An anecdote');
  const charm = self.sheet.stats.POW + table.dice.roll(`${self.name}: POW`, 10);
  for (const foe of foes) {
    if (debate.isOut(self)) return;
    const will = foe.sheet.stats.WP + table.dice.roll(`${foe.name}: WP`, 10);
    table.say?.(
      `POW ${charm} against WP ${will}: ${foe.name} is ${charm > will ? '' : 'not '}charmed.`,
    );
    if (charm > will) exchange.strike(answers, foe, ['Persuasion'], { personal: 50, audience: 50 });
  }
}

function citeLaw(exchange: Exchange, answers: Answers): void {
  const { debate, self } = exchange;
  self.own.weapon = 'Logos';
  const penalty = { label: 'The maneuver', value: -30 };
  const margin = exchange.strike(answers, exchange.target(answers), ['Persuasion', penalty]);
  if (margin > 0)
    debate.table.say?.(
      `The law is on the side of ${self.name}, by ${margin}. Rule on what it brings about.`,
    );
}

function filibuster(exchange: Exchange, answers: Answers): void {
  const { debate, self, foes } = exchange;
  exchange.persuadeWith(answers, 'A filibuster');
  const hit = foes.filter((foe) => exchange.margin(answers, foe, ['Persuasion']) > 0);
  self.own.freeDefences = hit.length;
  debate.table.say?.(`${self.name} talks on, and gains ${countOf(hit.length, 'free defence')}.`);
}

function impress(exchange: Exchange, answers: Answers): void {
  const { debate, self } = exchange;
  const target = exchange.target(answers) as Member;
  if (isExtreme(debate.mood(target)))
    throw new Refusal(`${target.name} is beyond being impressed.`);
  const penalty = { label: 'The maneuver', value: -50 };
  if (exchange.margin(answers, target, ['Style', penalty]) > 0)
    debate.step(target, debate.sign(self));
}

function buy(exchange: Exchange, answers: Answers, skill: Skill, moods: number): void {
  const { debate, self } = exchange;
  const target = exchange.target(answers) as Member;
  if (exchange.margin(answers, target, [skill]) <= 0) return;
  debate.step(target, moods * debate.sign(self));
  const audience = debate.audience();
  if (!audience) return;
  const dc = covertDc(debate.listeners().length);
  const unseen =
    rollCheck(debate.table, self, 'Stealth', skillTerms(debate.table, self, 'Stealth')) >= dc.value;
  debate.table.say?.(unseen ? 'The audience sees nothing.' : 'The audience sees it.', dc);
  if (!unseen) debate.step(audience, -moods * debate.sign(self));
}

function rally({ debate, self, foes }: Exchange): Move | false {
  const side = debate.speakers().filter((other) => !foes.includes(other));
  const dc = rallyDc(side.length);
  const make = (): void => {
    const margin =
      rollCheck(debate.table, self, 'Leadership', skillTerms(debate.table, self, 'Leadership')) -
      dc.value;
    debate.state.rallied.push(debate.stance(self));
    for (const ally of side) ally.own.shield += Math.max(0, margin);
    debate.table.say?.(
      margin > 0 ? `The side gains a shield of ${margin}.` : 'Nobody rallies.',
      dc,
    );
  };
  const open = side.length > 1 && !debate.state.rallied.includes(debate.stance(self));
  return open && { id: 'rally', label: 'Rally the Troops', fields: [], odds: () => [dc], make };
}

/** The moves that keep a speaker in Pure Defense. */
export const GUARDED = ['guard', 'filibuster'];

export function speakerMoves(exchange: Exchange): Move[] {
  const { debate, self, foes, against, arms } = exchange;
  const [opposed, watched] = [foes.length > 0, debate.audience() !== undefined];
  const move = (id: string, label: string, fields: Field[], make: typeof argue): Move => ({
    id,
    label,
    fields,
    make: (answers) => make(exchange, answers),
  });
  const trick = (id: string, label: string, make: typeof argue): Move | false =>
    opposed && move(id, label, [...against, MODIFIER], make);
  return [
    (opposed || watched) &&
      move('argue', 'Argue', [...against, arms, SKILL, MODIFIER, PERCENT], argue),
    (opposed || watched) &&
      skillOf(self.sheet, 'History', debate.table.charts).value >= 80 &&
      move(
        'story',
        'Old Stories',
        [
          ...against,
          arms,
          choiceField('homeland', 'It tells of', Object.keys(HOMELAND)),
          MODIFIER,
          PERCENT,
        ],
        tellStory,
      ),
    opposed && move('anecdote', 'Anecdote', [arms, MODIFIER, PERCENT], tellAnecdote),
    watched && move('law', 'Law of the Land', [...against, MODIFIER, PERCENT], citeLaw),
    !isExtreme(debate.mood(self)) && trick('style', 'I Make This Look Good', impress),
    trick('bribe', 'Bribery', (_, answers) => buy(exchange, answers, 'Trading', 1)),
    trick('blackmail', 'Blackmail', (_, answers) => buy(exchange, answers, 'Streetwise', 2)),
    ...rumorMoves(exchange),
    rally(exchange),
    opposed &&
      (self.own.guarded
        ? move('filibuster', 'Filibuster', [arms, MODIFIER], filibuster)
        : move('guard', 'Pure Defense', [], () =>
            debate.table.say?.(`${self.name} only defends.`),
          )),
  ].filter((offered) => offered !== false);
}
