import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Completion, completionsAt } from '#shared/ownSystems/completion.ts';
import { Refusal } from '#shared/refusal.ts';
import { useDraft } from '#renderer/core/useDraft.ts';
import { DraftProblem } from '#renderer/ui/DraftProblem.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { Mistakes, type SettingProps } from './settings.tsx';
import { FORMULA_DRAFT } from './useWhole.ts';

/** A box for a formula or for dice. It completes names, and points out a mistake as it is typed. */
export function FormulaSetting({
  label,
  part,
  blank,
  wide = true,
}: SettingProps<string | undefined>): ReactNode {
  const draft = useDraft<string | undefined, string>(
    label,
    { ...part.binding, key: FORMULA_DRAFT + part.key },
    {
      deferred: true,
      format: (value) => value ?? '',
      parse(typed) {
        if (typed.trim() === '' && blank === undefined)
          throw new Refusal('A formula is needed here.');
        return typed.trim() || undefined;
      },
    },
  );
  const [listId, box] = [useId(), useRef<HTMLTextAreaElement>(null)];
  const [offered, setOffered] = useState<Completion[]>([]);
  const [active, setActive] = useState(0);

  function take({ text, from }: Completion): void {
    const rest = draft.typed.slice(box.current?.selectionStart ?? from);
    flushSync(() => draft.change(draft.typed.slice(0, from) + text + rest));
    box.current?.setSelectionRange(from + text.length, from + text.length);
    setOffered([]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A long formula wraps, but is one line.
    if (event.key === 'Enter') event.preventDefault();
    const chosen = offered[active];
    const by = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
    if (!chosen || !(by !== undefined || ['Enter', 'Tab', 'Escape'].includes(event.key))) {
      if (['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(event.key)) setOffered([]);
      return draft.props.onKeyDown(event);
    }
    event.preventDefault();
    if (by !== undefined) setActive((active + by) % offered.length);
    else if (event.key === 'Escape') setOffered([]);
    else take(chosen);
  }

  const isOpen = offered.length > 0;
  return (
    <Labelled label={label} wide={wide}>
      <span className="field">
        <textarea
          rows={1}
          {...draft.props}
          ref={box}
          className="input formula"
          aria-label={label}
          aria-autocomplete="list"
          aria-controls={isOpen ? listId : undefined}
          aria-activedescendant={isOpen ? `${listId}-${active}` : undefined}
          aria-invalid={draft.props['aria-invalid'] || (!isOpen && part.mistakes.length > 0)}
          autoComplete="off"
          spellCheck={false}
          placeholder={blank}
          value={draft.typed}
          onKeyDown={onKeyDown}
          onClick={() => setOffered([])}
          onBlur={() => {
            setOffered([]);
            draft.props.onBlur();
          }}
          onChange={({ target: { value, selectionStart } }) => {
            draft.change(value);
            setActive(0);
            setOffered(
              completionsAt(part.whole.stored, part.path, value.slice(0, selectionStart ?? 0)),
            );
          }}
        />
        {isOpen && (
          <ul id={listId} className="bare completions" role="listbox" aria-label="Names">
            {offered.map((one, place) => (
              <li
                key={one.text}
                id={`${listId}-${place}`}
                role="option"
                aria-selected={place === active}
                onMouseDown={(event) => {
                  event.preventDefault();
                  take(one);
                }}
              >
                <code>{one.text}</code> <span className="muted">{one.detail}</span>
              </li>
            ))}
          </ul>
        )}
        <DraftProblem state={draft.state} />
      </span>
      {!isOpen && <Mistakes part={part} source={draft.typed} />}
    </Labelled>
  );
}
