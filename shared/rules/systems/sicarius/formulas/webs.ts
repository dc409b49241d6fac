import { z } from 'zod';
import { keysOf, wholeNumber } from '#shared/values.ts';
import { chanceOf } from '#shared/rules/dice/infinite.ts';
import { figure, sumOf } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { link, spellPow, levelIfAny } from '../inputs.ts';
import { chaosTerm, linkTerm } from './occult.ts';

export const WEB_TYPES = { personal: 0.5, device: 1, area: 1.5 };
export const TRIGGERS = { time: 0.5, event: 1, verbal: 1, combination: 2, conditional: 2 };
export const SOURCES = { drain: 1, single: 2, cell: 10, regenerating: 100 };

export const webDesign = {
  type: z.enum(keysOf(WEB_TYPES)),
  trigger: z.enum(keysOf(TRIGGERS)),
  source: z.enum(keysOf(SOURCES)),
  events: wholeNumber('The number of events', 1, 100).default(1),
  usesPerDay: wholeNumber('Uses a day', 1, 1000).default(1),
  extraFeet: wholeNumber('The extra width', 0, 10_000).default(0),
};

export const hungRank = wholeNumber('HSR', -999, 9999);
export const slots = wholeNumber('The number of slots', 1, 100);
export const bankSize = wholeNumber('The bank', 0, 1_000_000_000);

export const web = defineRule({
  name: 'sicarius.web',
  title: 'Cost of a Web',
  section: '8.0912',
  input: z.strictObject({ spellPow, ...webDesign }),
  run(given) {
    const events = given.trigger === 'event' ? given.events : 1;
    const uses = given.source === 'regenerating' ? given.usesPerDay : 1;
    const times = (count: number): string => (count > 1 ? ` × ${count}` : '');
    const PCM = sumOf('Power Cost Multiplier', 'Type + trigger + source', {
      [`Type: ${given.type}`]: WEB_TYPES[given.type],
      [`Trigger: ${given.trigger}${times(events)}`]: TRIGGERS[given.trigger] * events,
      [`Source: ${given.source}${times(uses)}`]: SOURCES[given.source] * uses,
    });
    const extraFeet = given.type === 'area' ? given.extraFeet : 0;
    // PCM comes in halves and width in percent, so this stays whole until the one division.
    const scaled = BigInt(given.spellPow) * BigInt(100 + extraFeet) * BigInt(2 * PCM.value);
    const pow = figure(
      'POW of the Web',
      Number(scaled / 200n),
      extraFeet > 0 ? "(The spell's POW + 1% an extra foot) × PCM" : "The spell's POW × PCM",
      {
        "The spell's POW": given.spellPow,
        ...(extraFeet > 0 && { 'Extra feet': extraFeet }),
        PCM: PCM.value,
      },
    );
    return { PCM, pow };
  },
});

export const multiWeb = defineRule({
  name: 'sicarius.multiWeb',
  title: 'Cost of a Multi-Web',
  section: '8.09124',
  input: z.strictObject({ slots, bank: bankSize }),
  run: (given) => ({
    matrixPow: figure('POW of the matrix', 100 * given.slots ** 3, '100 × slots³', {
      Slots: given.slots,
    }),
    bankPow: figure('POW of the bank', 20 * given.bank, '20 × its size', { Size: given.bank }),
  }),
});

export const multiWebSpell = defineRule({
  name: 'sicarius.multiWebSpell',
  title: 'Adding a spell to a Multi-Web',
  section: '8.09124',
  input: z.strictObject({ spellPow }),
  run: (given) => ({
    pow: figure('POW to add it', 2 * given.spellPow, "2 × the spell's POW", {
      "The spell's POW": given.spellPow,
    }),
  }),
});

export const webRelease = defineRule({
  name: 'sicarius.webRelease',
  title: 'Chance that a Web fires',
  section: '8.0912',
  input: z.strictObject({ HSR: hungRank, link, chaos: levelIfAny }),
  run: (given) => ({
    chance: chanceOf('Chance to fire', 'HSR − (100 − Link) + C/O', {
      HSR: given.HSR,
      ...linkTerm(given.link),
      ...chaosTerm(given.chaos),
    }),
  }),
});

export const webRules = [web, multiWeb, multiWebSpell, webRelease];
