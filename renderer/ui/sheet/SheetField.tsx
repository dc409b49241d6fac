import { Checkbox } from '@mantine/core';
import { upperFirst, words } from 'es-toolkit';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { numberCodec, optional, optionalNumber, textCodec } from '../codecs.ts';
import { ChoiceField, Field, NumberField, type Option, TextArea } from '../fields.tsx';
import { Labelled } from '../layout.tsx';
import type { SheetEditor } from './useSheet.ts';
import { bare, schemaAt } from './schemas.ts';

/** Text that may be longer than this gets a box that grows. */
const LONG_TEXT = 1000;

export interface FieldLook {
  label: string;
  /** The label spelled out. */
  title?: string;
  /** Makes text a choice, or names the choices of an enum. */
  options?: readonly Option[];
  /** For a choice: the name of no choice. */
  placeholder?: string;
  wide?: boolean;
  fullWidth?: boolean;
}

/** "mentalBlast" reads "Mental blast". */
function nameOption(value: string): Option {
  const isCode = /^[a-z][A-Za-z]*$/.test(value);
  return { value, label: isCode ? upperFirst(words(value).join(' ').toLowerCase()) : value };
}

/** The control that suits one value of a sheet, chosen and checked by the sheet's schema. */
export function SheetField({
  sheet,
  name,
  label,
  options,
  placeholder,
}: FieldLook & { sheet: SheetEditor<unknown>; name: string }): ReactNode {
  const declared = schemaAt(sheet.schema, [name]);
  const schema = bare(declared);
  const canBeEmpty = declared instanceof z.ZodOptional;
  const common = { label, binding: sheet.bind<never>(name), placeholder };

  if (options || schema instanceof z.ZodEnum) {
    const offered = options ?? (schema as z.ZodEnum).options.map(String).map(nameOption);
    const blank = canBeEmpty ? (placeholder ?? 'None') : undefined;
    return <ChoiceField label={label} binding={sheet.bind(name)} options={offered} blank={blank} />;
  }
  if (schema instanceof z.ZodBoolean) {
    return (
      <Checkbox
        aria-label={label}
        checked={sheet.bind<boolean | undefined>(name).value ?? false}
        onChange={({ target }) => void sheet.set([name], target.checked)}
      />
    );
  }
  if (schema instanceof z.ZodNumber) {
    const codec = canBeEmpty ? optionalNumber(schema) : numberCodec(schema);
    return <NumberField<number | undefined> {...common} codec={codec} />;
  }
  if (!(schema instanceof z.ZodString)) throw new Error(`No control suits "${name}".`);
  if (!canBeEmpty && (schema.maxLength ?? 0) > LONG_TEXT) return <TextArea {...common} />;
  const codec = canBeEmpty ? optional(textCodec(schema)) : textCodec(schema);
  return <Field<string | undefined> {...common} codec={codec} />;
}

export function Caption({ label, title }: Pick<FieldLook, 'label' | 'title'>): ReactNode {
  return title ? <abbr title={title}>{label}</abbr> : label;
}

interface FieldsProps<Data> {
  sheet: SheetEditor<Data>;
  /** By key. One that is false is left out. */
  labels: { [Key in keyof Data]?: string | FieldLook | false };
  /** Tells these controls from their like elsewhere on the page: "CON of the mage". */
  of?: string;
  /** For many short numbers. */
  narrow?: boolean;
  /** More controls for the same grid. */
  children?: ReactNode;
}

export function Fields<Data>({
  sheet,
  labels,
  of,
  narrow,
  children,
}: FieldsProps<Data>): ReactNode {
  const width = narrow ? { gridTemplateColumns: 'repeat(auto-fill, minmax(96px, 1fr))' } : {};
  return (
    <div className="form" style={width}>
      {Object.entries<string | FieldLook | false | undefined>(labels).map(([name, given]) => {
        if (!given) return null;
        const look = typeof given === 'string' ? { label: given } : given;
        const label = of ? `${look.label} of ${of}` : look.label;
        return (
          <div
            key={name}
            className={look.wide ? 'wide' : undefined}
            style={look.fullWidth ? { gridColumn: '1 / -1' } : undefined}
          >
            <Labelled label={<Caption {...look} />}>
              <SheetField {...look} sheet={sheet} name={name} label={label} />
            </Labelled>
          </div>
        );
      })}
      {children}
    </div>
  );
}
