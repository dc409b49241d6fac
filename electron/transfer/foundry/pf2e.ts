// The marks that the pf2e system puts in a text, such as `@Check[will|dc:20]`, written out.
import { compact, startCase } from 'es-toolkit';
import { escapeMarkdown } from '../markdown.ts';
import { labelled, simplify, writeFormula } from '../formulas.ts';

interface Mark {
  /** The first part, with or without `type:`. */
  type: string;
  options: Map<string, string>;
  label: string | undefined;
  fillIn(this: void, formula: string): string;
}

/** A comma inside brackets parts no two rolls. */
const ONE_DAMAGE = /(?:\[[^\]]*\]|\([^()]*(?:\([^()]*\)[^()]*)*\)|[^,])+/g;

export const hidesDifficulty = (text: string): boolean => /\bshowDC:(?:gm|owner|none)/.test(text);

function check({ type, options, label, fillIn }: Mark): string {
  const dc = simplify(fillIn(options.get('dc')?.replace(/^resolve/, '') ?? ''));
  const difficulty = /^\d+$/.test(dc) && !label?.includes(dc) && `DC ${dc}`;
  const name =
    label ??
    compact([
      options.get('basic') === 'true' && 'basic',
      type.split(',').map(startCase).join(' or '),
      type === 'flat' && 'check',
    ]).join(' ');
  return compact([difficulty, escapeMarkdown(name)]).join(' ');
}

function damage({ type, label, fillIn }: Mark): string {
  const parts = (type.match(ONE_DAMAGE) ?? []).map((part) => {
    const kinds = [...part.matchAll(/\[([^\]]*)\]/g)].flatMap(([, list = '']) =>
      fillIn(list).split(','),
    );
    return [writeFormula(simplify(fillIn(part))), ...kinds.map(escapeMarkdown)].join(' ');
  });
  return labelled(label, parts.join(' plus '));
}

const template = ({ type, options, label, fillIn }: Mark): string =>
  escapeMarkdown(label ?? `${simplify(fillIn(options.get('distance') ?? '5'))}-foot ${type}`);

const MARKS = new Map(Object.entries({ Check: check, Damage: damage, Template: template }));

/** Undefined for what is no mark of this system. */
export function writeMark(
  name: string,
  text: string,
  context: Pick<Mark, 'label' | 'fillIn'>,
): string | undefined {
  const parts = text.split('|');
  const options = new Map(
    parts.map((part) => {
      const [key = '', ...value] = part.trim().split(':');
      return [key, value.join(':') || 'true'];
    }),
  );
  return MARKS.get(name)?.({ ...context, options, type: options.get('type') ?? parts[0] ?? '' });
}
