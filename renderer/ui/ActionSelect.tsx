import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';

interface Props {
  label: string;
  shown?: string;
  style?: CSSProperties;
  onPick(value: string): unknown;
  children: ReactNode;
}

/** On a closed select these keys would take an option unseen, so they open it. */
function openFirst(event: KeyboardEvent<HTMLSelectElement>): void {
  const picks = /^(Arrow\w+|Page\w+|Home|End|[\p{L}\p{N}])$/u.test(event.key);
  if (!picks || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

/** A select that holds no value: choosing one of its options does something. */
export function ActionSelect({
  label,
  shown = `${label}…`,
  style,
  onPick,
  children,
}: Props): ReactNode {
  return (
    <select
      className="input"
      style={style}
      aria-label={label}
      value=""
      onKeyDown={openFirst}
      onChange={({ target }) => void onPick(target.value)}
    >
      <option value="" hidden>
        {shown}
      </option>
      {children}
    </select>
  );
}
