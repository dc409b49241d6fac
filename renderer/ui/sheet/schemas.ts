import { memoize } from 'es-toolkit';
import { z } from 'zod';

type Schema = z.core.$ZodType;

/** Without its default, and whether or not it is optional. */
export function bare(schema: Schema): Schema {
  return schema instanceof z.ZodOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault
    ? bare(schema.unwrap())
    : schema;
}

/** The same schema each time, so that a control can tell that it has not changed. */
const optional = memoize((schema: Schema): Schema => z.optional(schema));

export function schemaAt(root: Schema, path: string[]): Schema {
  return path.reduce((outer, key): Schema => {
    const holder = bare(outer);
    // Any key of a record may be missing.
    if (holder instanceof z.ZodRecord) return optional(holder.valueType);
    const inner: Schema | undefined = holder instanceof z.ZodObject ? holder.shape[key] : undefined;
    if (!inner) throw new Error(`The sheet has no value at ${path.join('.')}.`);
    return inner;
  }, root);
}
