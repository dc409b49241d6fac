import { Popover } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import type { Figure } from '#shared/rules/figure.ts';
import { formatChance, formatAs, formatNumber, formatProbability } from '#shared/text/numbers.ts';
import { wholeNumber } from '#shared/values.ts';
import type { Binding } from '#renderer/core/bindings.ts';
import { optionalNumber } from './codecs.ts';
import { NumberField } from './fields.tsx';
import { SourceMark } from './layout.tsx';

const overrideCodec = optionalNumber(wholeNumber('An override', -1_000_000, 1_000_000));

interface BreakdownProps {
  figure: Figure;
  /** Lets the Arbiter put a number of their own in its place. */
  override?: Binding<number | undefined>;
}

export function Breakdown({ figure, override }: BreakdownProps): ReactNode {
  const byTheRules = figure.computed ?? figure.value;
  return (
    <div className="stack breakdown" style={{ gap: 6 }}>
      <div className="row">
        <h2 className="grow" data-terms>
          {figure.label}
        </h2>
        {figure.section && (
          <span className="muted small" title="Section of the rulebook">
            § {figure.section}
          </span>
        )}
      </div>
      <p className="muted" data-terms>
        {figure.formula}
      </p>
      <table className="sheet-table">
        <tbody>
          {figure.terms.map((term, index) => (
            <tr key={`${index} ${term.label}`}>
              <td data-terms>
                {term.label} {term.house !== undefined && <SourceMark house={term.house} />}
              </td>
              <td className="numeric">{formatNumber(term.value)}</td>
            </tr>
          ))}
          <tr>
            <td>
              <b>{figure.computed === undefined ? 'Result' : 'By the rules'}</b>
            </td>
            <td className="numeric">
              <b>{formatNumber(byTheRules)}</b>
            </td>
          </tr>
          {(override || figure.computed !== undefined) && (
            <tr>
              <td>Arbiter’s override</td>
              <td className="numeric">
                {override ? (
                  <NumberField
                    label="Override"
                    binding={override}
                    codec={overrideCodec}
                    placeholder="none"
                  />
                ) : (
                  formatNumber(figure.value)
                )}
              </td>
            </tr>
          )}
        </tbody>
      </table>
      {figure.probability !== undefined && !figure.combined && (
        <p>
          A roll of {formatNumber(figure.value)} or less has a probability of{' '}
          <b>{formatProbability(figure.probability)}</b>.
        </p>
      )}
    </div>
  );
}

interface ExplainedProps {
  label: string;
  text: string;
  /** Shown on hover. */
  hint?: string;
  overridden?: boolean;
  tabIndex?: number;
  /** Mounted only while open. */
  children: ReactNode;
}

/** A number that opens its explanation. Until then it costs no more than a button. */
export function Explained({
  label,
  text,
  hint = label,
  overridden,
  tabIndex,
  children,
}: ExplainedProps): ReactNode {
  const [open, setOpen] = useState(false);
  // The dialog is drawn outside the sheet, yet uses its game's terms.
  const [system, setSystem] = useState<string>();
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    button.current?.focus({ preventScroll: true });
  };
  return (
    <span className="figure">
      <button
        ref={button}
        type="button"
        className={overridden ? 'plain overridden' : 'plain'}
        aria-label={`${label}: ${text}${overridden ? ', overridden' : ''}`}
        tabIndex={tabIndex}
        aria-haspopup="dialog"
        aria-expanded={open}
        title={overridden ? `${hint}, overridden by the Arbiter` : hint}
        onClick={({ currentTarget }) => {
          setSystem(currentTarget.closest<HTMLElement>('[data-system]')?.dataset.system);
          setOpen(true);
        }}
      >
        {text}
        {overridden && '*'}
      </button>
      {open && (
        <Popover opened onDismiss={close} trapFocus width={320} withRoles={false} zIndex={300}>
          <Popover.Target>
            <span className="anchor" aria-hidden onClick={close} />
          </Popover.Target>
          <Popover.Dropdown
            role="dialog"
            data-system={system}
            aria-label={`Breakdown of ${label}`}
            mah="70vh"
            style={{ overflow: 'auto' }}
          >
            {children}
          </Popover.Dropdown>
        </Popover>
      )}
    </span>
  );
}

/** A dash while the figure cannot be worked out. A chance reads as its percentage. */
export function FigureValue({ figure, override }: Partial<BreakdownProps>): ReactNode {
  if (!figure) return <span className="muted">–</span>;
  const { label, value, probability, computed } = figure;
  const amount = formatAs(value, figure.style);
  return (
    <Explained
      label={label}
      text={probability === undefined ? amount : formatChance(probability)}
      hint={probability === undefined || figure.combined ? label : `${label}: ${amount} or less`}
      overridden={computed !== undefined}
    >
      <Breakdown figure={figure} override={override} />
    </Explained>
  );
}
