import type { ReactNode } from 'react';
import { z } from 'zod';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { FieldType, Option } from '#shared/rules/form/field.ts';
import { fromSchema } from '#shared/rules/form/fromSchema.ts';
import { Labelled } from '../layout.tsx';
import type { SheetEditor } from './useSheet.ts';
import { bare, schemaAt } from './schemas.ts';
import { BoundControl } from '../form/BoundControl.tsx';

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

/** The control that suits one value of a sheet, chosen and checked by the sheet's schema. */
export function SheetField({
  sheet,
  name,
  label,
  options,
  placeholder,
}: FieldLook & { sheet: SheetEditor<unknown>; name: string }): ReactNode {
  const declared = schemaAt(sheet.schema, [name]);
  const schema = bare(declared) as z.ZodType;
  const own = fromSchema(schema);
  const type: FieldType = options
    ? { type: 'choice', options, numeric: own.type === 'number' }
    : own;
  return (
    <BoundControl
      field={{ ...type, label, hint: placeholder, optional: declared instanceof z.ZodOptional }}
      binding={sheet.bind(name)}
      check={(answer) => parseOrRefuse(schema, answer)}
    />
  );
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
