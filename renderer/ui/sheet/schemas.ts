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

export function schemaAt(root: Schema, path: string[]): Schema {
  return path.reduce((outer, key): Schema => {
    const holder = bare(outer);
    // Any key of a record may be missing.
    if (holder instanceof z.ZodRecord) return z.optional(holder.valueType);
    const inner: Schema | undefined = holder instanceof z.ZodObject ? holder.shape[key] : undefined;
    if (!inner) throw new Error(`The sheet has no value at ${path.join('.')}.`);
    return inner;
  }, root);
}
