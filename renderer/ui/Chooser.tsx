import { useRovingIndex } from '@mantine/hooks';
import type { ReactNode } from 'react';
import './chooser.css';

interface Choice {
  key: string | number;
  /** Choices of one group stand together, under its name. */
  group?: string;
  label: ReactNode;
  chosen: boolean;
  onChoose(): void;
}

interface Props {
  label: string;
  /** Stand above the list. */
  filters?: ReactNode;
  choices: Choice[];
  children: ReactNode;
}

/** A list, and beside it what is chosen. The list is one stop for Tab, and the arrows choose. */
export function Chooser({ label, filters, choices, children }: Props): ReactNode {
  const { getItemProps } = useRovingIndex({
    total: choices.length,
    focusedIndex: Math.max(
      0,
      choices.findIndex(({ chosen }) => chosen),
    ),
    orientation: 'vertical',
    loop: false,
    activateOnFocus: true,
  });
  return (
    <div className="chooser">
      <nav className="card stack tight" aria-label={label}>
        {filters}
        <ul className="bare">
          {choices.map((choice, index) => (
            <li key={choice.key}>
              {choice.group !== choices[index - 1]?.group && <h2>{choice.group}</h2>}
              <button
                type="button"
                className="plain choice"
                aria-pressed={choice.chosen}
                {...getItemProps({ index, onClick: choice.onChoose })}
              >
                {choice.label}
              </button>
            </li>
          ))}
        </ul>
      </nav>
      <div>{children}</div>
    </div>
  );
}
