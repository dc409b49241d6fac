// In Kanka, `{attribute:5}` stands for the value of any attribute, and `{Name}` for one of the same entity.
import { simplify } from '../formulas.ts';
import type { Report } from '../report.ts';
import type { Attribute, KankaRecord } from './records.ts';

const REFERENCE = /\{([^{}]{1,200})\}/g;
const BY_ID = /^attribute:(\d+)(?:\|(.*))?$/i;
const ARITHMETIC = /^(?:[\d\s+*/(),.-]|floor|ceil|min|max)+$/;
/** Values that refer to one another could else grow without end. */
const LIMITS = { depth: 20, length: 10_000 };

export interface Value {
  /** HTML, which may hold mentions. */
  text: string;
  /** It is private, or is made from a value that is. */
  isSecret: boolean;
}

/** Without the limits that Kanka keeps in it, as in `Level[range:1,20]`. */
export const nameOf = ({ name }: Attribute): string | undefined =>
  name?.replace(/\[range:.*/, '').trim();

const named = ({ entity }: KankaRecord, name: string): Attribute | undefined =>
  entity.entityAttributes?.find((one) => nameOf(one) === name);

/** To three decimal places. */
function workedOut(text: string): string {
  const thousandths = ARITHMETIC.test(text) ? Number(simplify(`1000 * (${text})`)) : NaN;
  return Number.isNaN(thousandths) ? text : String(thousandths / 1000);
}

/** Spells the entity's own attributes in a text by their ids, as all others are. */
export const withAttributeIds = (owner: KankaRecord, html: string | null | undefined): string =>
  (html ?? '').replace(REFERENCE, (whole, name: string) => {
    const id = named(owner, name)?.id;
    return id ? `{attribute:${id}}` : whole;
  });

export class Attributes {
  readonly #byId = new Map<number, [KankaRecord, Attribute]>();
  /** Undefined while it is being worked out, which ends a circle. */
  readonly #values = new Map<Attribute, Value | undefined>();
  readonly #report: Report;

  constructor(records: KankaRecord[], report: Report) {
    this.#report = report;
    for (const owner of records)
      for (const attribute of owner.entity.entityAttributes ?? [])
        if (attribute.id) this.#byId.set(attribute.id, [owner, attribute]);
  }

  byId(id: number, fallback: string | undefined, depth = 0): Value {
    const found = this.#byId.get(id);
    const value = found && this.valueOf(...found, depth);
    if (value && value.text.length <= LIMITS.length) return value;
    this.#report.list('Attributes that cannot be filled in', `attribute ${id}`);
    return { text: fallback || `attribute ${id}`, isSecret: false };
  }

  valueOf(owner: KankaRecord, attribute: Attribute, depth = 0): Value | undefined {
    if (this.#values.has(attribute) || depth > LIMITS.depth) return this.#values.get(attribute);
    this.#values.set(attribute, undefined);
    let isSecret = [
      attribute.is_private,
      attribute.is_hidden,
      owner.is_private,
      owner.entity.is_private,
      owner.entity.is_attributes_private,
    ].some(Boolean);
    const given = attribute.value ?? '';
    const filled = withAttributeIds(owner, given).replace(REFERENCE, (whole, inside: string) => {
      const [, id, fallback] = BY_ID.exec(inside) ?? [];
      if (!id) return inside === 'name' ? (owner.name ?? owner.entity.name ?? whole) : whole;
      const value = this.byId(Number(id), fallback, depth + 1);
      isSecret ||= value.isSecret;
      return value.text;
    });
    const value = { text: filled === given ? given : workedOut(filled), isSecret };
    this.#values.set(attribute, value);
    return value;
  }
}
