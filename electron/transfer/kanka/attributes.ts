// In Kanka, `{attribute:5}` stands for the value of any attribute, and `{Name}` for one of the same entity.
import { simplify } from '../formulas.ts';
import type { ImportTask } from '../reading.ts';
import type { Staged } from '../staging.ts';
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
  /** By the ids of their attributes. */
  readonly #owners = new Map<number, Staged<KankaRecord>>();
  /** Of those that were referred to. Undefined while it is being worked out, which ends a circle. */
  readonly #values = new Map<number, Value | undefined>();
  readonly #task: ImportTask;

  constructor(task: ImportTask) {
    this.#task = task;
  }

  add({ entity }: KankaRecord, staged: Staged<KankaRecord>): void {
    for (const { id } of entity.entityAttributes ?? []) if (id) this.#owners.set(id, staged);
  }

  byId(id: number, fallback: string | undefined, depth = 0): Value {
    const staged = this.#owners.get(id);
    if (staged && !this.#values.has(id) && depth <= LIMITS.depth) {
      const owner = this.#task.staging.get(staged);
      const attribute = owner.entity.entityAttributes?.findLast((one) => one.id === id);
      this.#values.set(id, undefined);
      this.#values.set(id, attribute && this.valueOf(owner, attribute, depth));
    }
    const value = this.#values.get(id);
    if (value && value.text.length <= LIMITS.length) return value;
    this.#task.report.list('Attributes that cannot be filled in', `attribute ${id}`);
    return { text: fallback || `attribute ${id}`, isSecret: false };
  }

  valueOf(owner: KankaRecord, attribute: Attribute, depth = 0): Value {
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
    return { text: filled === given ? given : workedOut(filled), isSecret };
  }
}
