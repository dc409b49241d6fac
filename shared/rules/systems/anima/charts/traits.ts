import { sortBy } from 'es-toolkit';
import { book, type Chart, chartRows } from '#shared/rules/chart.ts';

/** Our copy scrambles or omits these costs, so they are our reading of it. */
const UNCERTAIN = ['Hemophilia', 'Ki Hole', 'Talented', 'Untrained Fighter'];

interface Trait {
  name: string;
  least: number;
  most: number;
}

const costing = (least: number, most: number, names: string[]): Trait[] =>
  names.map((name) => ({ name, least, most }));

function traitChart(list: 'advantages' | 'disadvantages', title: string, traits: Trait[]): Chart {
  return {
    id: `anima.${list}`,
    title: `${title}s`,
    about: 'Names and Creation Points. Add those of the core book, and notes in your own words.',
    rowTitle: title,
    columns: ['Least CP', 'Most CP', 'Notes'],
    types: { Notes: { type: 'text' } },
    min: 0,
    max: 9,
    open: true,
    namedAt: [{ subject: 'character', path: [list, '*', 'name'] }],
    rows: chartRows(
      sortBy(traits, ['name']).map(({ name, least, most }) => [
        name,
        ...[least, most].map((cp) => (UNCERTAIN.includes(name) ? cp : book(cp))),
        book(''),
      ]),
    ),
  };
}

export const traitCharts = {
  advantages: traitChart('advantages', 'Advantage', [
    ...costing(1, 1, [
      'Athlete',
      'Beautiful',
      'Brawny',
      'Brilliant Mind',
      'Carving Expert',
      'Eye of Lynx',
      'Fractured Gift',
      'Great Love',
      'Healthful',
      'Powerful Soul',
      'Stubborn',
      'Superior Natural Ability',
      'Surgeon’s Hands',
      'Talented',
    ]),
    ...costing(1, 2, ['Improved Spiritual Growth', 'Sanctorum Essence', 'Technique Prodigy']),
    ...costing(1, 3, [
      'Chosen Prey',
      'Class Master',
      'Godly Favor',
      'Imperceptible Magic',
      'Innate Ki Reserve',
      'Master of the Beasts',
      'Natural Spell',
      'Natural Technique',
      'Pact Dealer',
      'Professional',
      'Sanctorum Energy',
    ]),
    ...costing(2, 2, ['Gradual Martial Learning', 'Hidden Power', 'Improved Fatigue Use']),
    ...costing(2, 3, ['Animal Companion', 'Henchman', 'Supernatural Nature']),
    ...costing(3, 3, ['Lord of the Beasts']),
  ]),
  disadvantages: traitChart('disadvantages', 'Disadvantage', [
    ...costing(1, 1, [
      'Anti-Characteristic Roll',
      'Antisocial',
      'Bulimia',
      'Dense',
      'Favor',
      'Focused',
      'Heavy',
      'In the Wrong Hands',
      'Insanity',
      'Ki Hole',
      'Ki Reduction',
      'Learning Disability',
      'Limited Magic Energy',
      'Magician’s Folly',
      'Predictable',
      'Self-Harming',
      'Slow Martial Learner',
      'Uneducated',
    ]),
    ...costing(1, 2, [
      'Asthma',
      'Branded',
      'Curse',
      'Degeneration',
      'Infamous',
      'Nightmares',
      'Prejudiced',
      'Rival',
      'Trauma',
    ]),
    ...costing(2, 2, [
      'Blocked Growth',
      'Bounty',
      'Combat Paralysis',
      'Concentration Requirement',
      'Extra Sensitive',
      'Hemophilia',
      'Insomnia',
      'Jack-of-No-Trades',
      'Ki Bleeding',
      'Ki Blockage',
      'Schizophrenia',
      'True Sacrifice',
      'Unknowledgeable',
      'Untrained Fighter',
      'Vertigo',
      'Weak System',
    ]),
    ...costing(2, 3, ['Empty Casket']),
  ]),
};
