// The attack and defence that every argument and maneuver is made of.
import { Refusal } from '#shared/refusal.ts';
import { whom } from '#shared/rules/encounter/target.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { boundedField, choiceField, type Field, numberField } from '#shared/rules/form/field.ts';
import { combatantIn, type Table } from '#shared/rules/encounter/mode.ts';
import type { Figure, Term } from '#shared/rules/figure.ts';
import { skillOf, traitTerms } from '../character/scores.ts';
import type { Skill } from '../character/sheet.ts';
import type { Debate, Member } from './debate.ts';
import { rollCheck, skillTerms } from './rounds.ts';
import { damagePercent, type Defence, socialDamage, weapon, WEAPONS } from './social.ts';

export const MODIFIER = boundedField('modifier', 'Modifier', -1000, 1000, 0);
export const PERCENT = numberField('percent', 'Damage %', 'margin', 0);

function defenceOf(member: Member, { charts }: Table): Defence {
  const score = (skill: Defence): number => skillOf(member.sheet, skill, charts).value;
  return (
    member.own.defence ?? (score('Etiquette') > score('Composure') ? 'Etiquette' : 'Composure')
  );
}

const scaled = (damage: Figure, percent: number): Figure =>
  percent === 100
    ? damage
    : {
        ...damage,
        value: Math.floor((damage.value * percent) / 100),
        formula: `${damage.formula}, × ${percent}%`,
      };

export class Exchange {
  readonly debate: Debate;
  readonly self: Member;
  readonly foes: Member[];

  constructor(debate: Debate, self: Member) {
    this.debate = debate;
    this.self = self;
    this.foes = debate.speakers().filter((other) => debate.sign(other) !== debate.sign(self));
  }

  get against(): Field[] {
    return this.foes.length > 0 ? [whom('Against', this.foes)] : [];
  }

  get arms(): Field {
    return choiceField('weapon', 'Weapon', weapon.options, this.self.own.weapon);
  }

  /** With nobody to oppose the speaker, an argument goes straight to the audience. */
  target(answers: Answers): Member | undefined {
    return this.foes.length > 0 ? combatantIn(this.foes, answers.number('target')) : undefined;
  }

  /** Takes up the chosen weapon, for a maneuver that goes only with Persuasion. */
  persuadeWith(answers: Answers, maneuver: string): void {
    this.self.own.weapon = weapon.parse(answers.text('weapon'));
    if (WEAPONS[this.self.own.weapon].only === 'Intimidation')
      throw new Refusal(`${maneuver} cannot be a threat.`);
  }

  /** A listener never defends. */
  margin(
    answers: Answers,
    target: Member | undefined,
    [skill, ...extras]: [Skill, ...Term[]],
  ): number {
    const { table, listens } = this.debate;
    const modifier = { label: 'Modifier', value: answers.number('modifier') };
    const attack = rollCheck(table, this.self, skill, [
      ...skillTerms(table, this.self, skill),
      ...extras,
      modifier,
    ]);
    if (!target || listens(target)) return attack;
    const ethos = target.own.weapon === 'Ethos' ? [{ label: 'Ethos', value: 20 }] : [];
    const defence = defenceOf(target, table);
    const gullible = traitTerms('Resisting persuasion', target.sheet, table.charts);
    return (
      attack -
      rollCheck(table, target, defence, [
        ...skillTerms(table, target, defence),
        ...ethos,
        ...gullible,
      ])
    );
  }

  /** Rolls, books the damage, and gives the margin. `shares` are percentages of that damage. */
  strike(
    answers: Answers,
    target: Member | undefined,
    terms: [Skill, ...Term[]],
    shares = { personal: 100, audience: 100 },
  ): number {
    const { debate, self } = this;
    const [used, margin] = [self.own.weapon, this.margin(answers, target, terms)];
    const percent = damagePercent(Math.abs(margin), answers.maybe('percent'));
    if (used === 'Ultimatum') {
      const lands = margin > 0 && percent.value >= 10;
      if (lands) delete target?.own.mood;
      else self.own.left = 'Expelled';
      debate.table.say?.(
        lands
          ? 'The ultimatum breaks any extreme mood.'
          : `The ultimatum fails, and ${self.name} is out.`,
      );
    } else if (margin > 0) {
      const { personal, audience } = socialDamage(
        used,
        percent,
        target && defenceOf(target, debate.table),
      );
      if (target) debate.hit(target, debate.sign(self), scaled(personal, shares.personal));
      debate.sway(debate.sign(self), scaled(audience, shares.audience));
    } else if (used === 'Lying') {
      const { personal } = socialDamage(used, percent);
      const footing = debate.sign(self) * debate.position(self);
      debate.table.say?.(`${self.name} is caught in the lie.`);
      debate.hit(self, -debate.sign(self), {
        ...personal,
        value: footing < 0 ? personal.value : Math.min(footing, personal.value),
      });
    } else debate.table.say?.('The point does not land.');
    return margin;
  }
}
