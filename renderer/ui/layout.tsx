import type { Icon } from '@tabler/icons-react';
import { type ReactNode, type Ref, useId } from 'react';

interface CardProps {
  title: string;
  /** Controls that stand opposite the title. */
  tools?: ReactNode;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

export function Card({ title, tools, ref, children }: CardProps): ReactNode {
  const id = useId();
  return (
    <section ref={ref} className="card stack" aria-labelledby={id} style={{ gap: 8 }}>
      <header className="row wrap">
        <h2 id={id} className="grow">
          {title}
        </h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

/** A caption over a control that carries its own accessible name. */
export function Labelled({
  label,
  wide,
  children,
}: {
  label: ReactNode;
  wide?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={wide ? 'labelled wide' : 'labelled'}>
      <span className="caption">{label}</span>
      {children}
    </div>
  );
}

export function Tile({
  label,
  title,
  note,
  children,
}: {
  label: string;
  title?: string;
  note?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="tile">
      <span className="caption">{title ? <abbr title={title}>{label}</abbr> : label}</span>
      <span className="value">{children}</span>
      {note && <span className="muted small">{note}</span>}
    </div>
  );
}

export function Empty({
  icon: Glyph,
  title,
  text,
  children,
}: {
  /** For a whole screen that is empty. */
  icon?: Icon;
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty stack">
      {Glyph && <Glyph size={64} stroke={1.2} aria-hidden />}
      <h2>{title}</h2>
      <p className="muted">{text}</p>
      {children}
    </div>
  );
}

export function Warnings({ label, items }: { label: string; items: string[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul className="warnings" aria-label={label}>
      {[...new Set(items)].map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

export function ErrorText({ children }: { children: ReactNode }): ReactNode {
  return children ? (
    <p role="alert" className="danger">
      {children}
    </p>
  ) : null;
}

export function SourceMark({ house }: { house: boolean }): ReactNode {
  const title = house ? 'A house value: our copy of the book lacks it' : 'As the book gives it';
  return (
    <span className={house ? 'source' : 'source book'} title={title}>
      {house ? 'house' : 'book'}
    </span>
  );
}
