import { isEqual, pick } from 'es-toolkit';
import { memo, type ReactNode } from 'react';
import { z } from 'zod';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { FieldType, Option } from '#shared/rules/form/field.ts';
import { fromSchema } from '#shared/rules/form/fromSchema.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { Labelled } from '../layout.tsx';
import type { SheetEditor } from './useSheet.ts';
import { bare, schemaAt } from './schemas.ts';
import { BoundControl } from '../form/BoundControl.tsx';
import type { Attributes } from '../form/Control.tsx';

export interface FieldLook {
  label: string;
  /** The label spelled out. */
  title?: string;
  /** Is shown in place of the label, which still names the control. */
  caption?: ReactNode;
  /** Makes text a choice, or names the choices of an enum. */
  options?: readonly Option[];
  /** For a choice: the name of no choice. */
  placeholder?: string;
  wide?: boolean;
  fullWidth?: boolean;
}

interface SheetFieldProps extends Pick<FieldLook, 'label' | 'options' | 'placeholder'>, Attributes {
  sheet: SheetEditor<unknown>;
  name: string;
}

interface ValueProps extends Omit<SheetFieldProps, 'sheet' | 'name'> {
  declared: z.core.$ZodType;
  binding: Binding<unknown>;
}

/** Bindings of one key save alike, so their functions need not be compared. */
function isSameValue(
  { declared, binding, ...look }: ValueProps,
  { declared: nextDeclared, binding: next, ...nextLook }: ValueProps,
): boolean {
  return (
    declared === nextDeclared &&
    binding.key === next.key &&
    binding.value === next.value &&
    isEqual(look, nextLook)
  );
}

/** Memoized, because an edit changes one of a sheet's hundred values. */
const ValueControl = memo(function ValueControl({
  declared,
  binding,
  label,
  options,
  placeholder,
  ...attributes
}: ValueProps): ReactNode {
  const schema = bare(declared) as z.ZodType;
  const own = fromSchema(schema);
  const type: FieldType = options
    ? { type: 'choice', options, numeric: own.type === 'number' }
    : own;
  return (
    <BoundControl
      {...attributes}
      field={{ ...type, label, hint: placeholder, optional: declared instanceof z.ZodOptional }}
      binding={binding}
      check={(answer) => parseOrRefuse(schema, answer)}
    />
  );
}, isSameValue);

/** The control that suits one value of a sheet, chosen and checked by the sheet's schema. */
export function SheetField({ sheet, name, ...look }: SheetFieldProps): ReactNode {
  return (
    <ValueControl {...look} declared={schemaAt(sheet.schema, [name])} binding={sheet.bind(name)} />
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
}

interface GridProps {
  /** For many short numbers. */
  narrow?: boolean;
  /** More controls for the same grid. */
  children?: ReactNode;
}

/** Controls with their captions, for a grid that also holds other things. */
export function FieldCells<Data>({ sheet, labels, of }: FieldsProps<Data>): ReactNode {
  return Object.entries<string | FieldLook | false | undefined>(labels).map(([name, given]) => {
    if (!given) return null;
    const look: FieldLook = typeof given === 'string' ? { label: given } : given;
    const label = of ? `${look.label} of ${of}` : look.label;
    return (
      <div
        key={name}
        className={look.wide ? 'wide' : undefined}
        style={look.fullWidth ? { gridColumn: '1 / -1' } : undefined}
      >
        <Labelled label={look.caption ?? <Caption {...look} />}>
          <SheetField {...pick(look, ['options', 'placeholder'])} {...{ sheet, name, label }} />
        </Labelled>
      </div>
    );
  });
}

/** A grid of controls for some values of a sheet. */
export function Fields<Data>({
  narrow,
  children,
  ...cells
}: FieldsProps<Data> & GridProps): ReactNode {
  const width = narrow ? { gridTemplateColumns: 'repeat(auto-fill, minmax(96px, 1fr))' } : {};
  return (
    <div className="form" style={width}>
      <FieldCells {...cells} />
      {children}
    </div>
  );
}
