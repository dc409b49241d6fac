import type { ReactNode } from 'react';
import { Caption } from './SheetField.tsx';

interface Heading {
  label: string;
  /** The label spelled out. */
  title?: string;
  numeric?: boolean;
  /** For a column of buttons, whose label is not shown. */
  unheaded?: boolean;
  width?: number | string;
}

interface Props {
  label?: string;
  className?: string;
  headings: (string | Heading)[];
  /** The rows. */
  children: ReactNode;
}

/** A table on a sheet. */
export function Table({ label, className = '', headings, children }: Props): ReactNode {
  const cells = headings.map((given, index) => {
    const heading: Heading = typeof given === 'string' ? { label: given } : given;
    const style = { width: heading.width };
    if (heading.unheaded) return <td key={index} style={style} />;
    return (
      <th key={index} className={heading.numeric ? 'numeric' : undefined} style={style}>
        <Caption {...heading} />
      </th>
    );
  });
  return (
    <table className={`sheet-table ${className}`} aria-label={label}>
      <thead>
        <tr>{cells}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export const numeric = (label: string, title?: string): Heading => ({
  label,
  title,
  numeric: true,
});

export const buttons = (width?: number): Heading => ({ label: '', unheaded: true, width });
