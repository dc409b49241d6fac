import { FocusTrap, Portal } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconChevronRight } from '@tabler/icons-react';
import { partition } from 'es-toolkit';
import { type KeyboardEvent, type MouseEvent, type ReactNode, use, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Output } from '#shared/contract/index.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { fold, startingWords } from '#shared/text/fold.ts';
import { call } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { Snippet } from '#renderer/ui/Snippet.tsx';
import { dialog, firstSearch } from '#renderer/ui/dialog.ts';
import { COLOUR_SCHEMES, perform } from './actions.ts';
import { AllFeatures, useScreens, useSlot } from '#renderer/core/useFeatures.ts';
import type { Action } from '#renderer/core/feature.ts';
import { wantedSpot } from '#renderer/ui/markdown/landing.ts';
import { entryPath, KIND_ICONS } from '#renderer/ui/navigation.ts';
import { openBeside, openInTab } from '#renderer/ui/workspace.ts';
import { useReturnFocus } from '#renderer/ui/useReturnFocus.ts';

type SearchHit = Output<'search'>[number];

interface Choice extends Action {
  /** Of a screen or an entry, which can also open in a new tab or at the side. */
  path?: string;
  snippet?: SearchHit['snippet'];
  spot?: { entryId: number; key: string };
}

function useActions(text: string): Choice[] {
  // This list never changes, so the features' hooks run in the same order at every render.
  const features = use(AllFeatures);
  return [
    ...useScreens().map(({ title, icon, path }) => ({
      label: `Go to ${title}`,
      icon,
      path,
      run: () => navigate(path),
    })),
    ...useSlot('actions'),
    ...features.flatMap((feature) => feature.useActions?.() ?? []),
    { label: 'Undo', run: () => perform('undo') },
    { label: 'Redo', run: () => perform('redo') },
    { label: 'Set the campaign’s name or date', run: () => dialog.set('campaign') },
    { label: 'New campaign', run: () => perform('new') },
    { label: 'Open campaign', run: () => perform('open') },
    { label: 'Close campaign', run: () => perform('close') },
    ...COLOUR_SCHEMES.map(([scheme, name]) => ({
      label: `Colours: ${name}`,
      run: () => act('app.prefer', { colours: scheme }),
    })),
    ...features.flatMap((feature) => feature.useSearch?.(text) ?? []),
  ];
}

function toChoice({ id, name, kind, where, match, snippet, spot }: SearchHit): Choice {
  const detail = [match === 'slip' && 'Spelt nearly so', KINDS[kind].name, where]
    .filter(Boolean)
    .join(' · ');
  return {
    label: name,
    detail,
    snippet,
    spot: spot ? { entryId: id, key: spot } : undefined,
    icon: KIND_ICONS[kind],
    path: entryPath(id),
    run: () => navigate(entryPath(id)),
  };
}

/** An exact name first, then other names, then actions and events, then headings, then entries that only mention the words. */
function choicesFor(text: string, hits: SearchHit[], actions: Choice[]): Choice[] {
  const matches = startingWords(text);
  const matching = actions.filter(({ label }) => matches(label));
  const found = (match: SearchHit['match']): Choice[] =>
    hits.filter((hit) => hit.match === match).map(toChoice);
  const [exact, others] = partition(
    [...found('name'), ...matching],
    ({ label }) => fold(label) === fold(text),
  );
  return [...exact, ...others, ...found('heading'), ...found('text'), ...found('slip')];
}

const close = (): void => dialog.set(null);

function choose(
  choice: Choice | undefined,
  { ctrlKey, metaKey, shiftKey }: KeyboardEvent | MouseEvent,
): void {
  if (!choice) return;
  close();
  if (choice.spot) wantedSpot.set(choice.spot);
  if (choice.path && (ctrlKey || metaKey)) openInTab(choice.path);
  else if (choice.path && shiftKey) openBeside(choice.path);
  else choice.run();
}

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

function Search(): ReactNode {
  const [text, setText] = useState(firstSearch.get);
  const [selected, setSelected] = useState(0);
  const {
    data: hits = [],
    isPlaceholderData,
    isPending,
  } = useRead('search', { text }, { keep: true });
  const actions = useActions(text);
  const choices = choicesFor(text, hits, actions);

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move && choices.length > 0)
      setSelected((selected + move + choices.length) % choices.length);
    else if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    else if (!isPlaceholderData && !isPending) choose(choices[selected], event);
    // Enter came before the answer: it means the best match for all that was typed.
    else
      call('search', { text }).then(
        (fresh) => choose(choicesFor(text, fresh, actions)[selected], event),
        complain,
      );
    event.preventDefault();
  }

  return (
    <>
      <input
        data-autofocus
        // Escape leaves a dialog under this one open.
        data-mantine-stop-propagation
        autoFocus
        role="combobox"
        aria-label="Search entries and actions"
        aria-expanded
        aria-controls="palette-choices"
        aria-activedescendant={choices[selected] && `palette-${selected}`}
        placeholder='Search, or type an action. Narrow with "a phrase", kind:, tag: or realm:'
        maxLength={500}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setSelected(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div
        id="palette-choices"
        role="listbox"
        aria-label="Results"
        style={{ maxHeight: '55vh', overflow: 'auto' }}
      >
        {choices.map((choice, index) => {
          const Glyph = choice.icon ?? IconChevronRight;
          return (
            <div
              key={index}
              id={`palette-${index}`}
              ref={index === selected ? reveal : undefined}
              className="row"
              role="option"
              aria-selected={index === selected}
              onMouseMove={() => setSelected(index)}
              onClick={(event) => choose(choice, event)}
            >
              <Glyph size={16} className="muted" />
              <span className="grow">
                <div className="clipped">{choice.label}</div>
                {choice.about && <div className="muted">{choice.about}</div>}
                {choice.snippet && (
                  <div className="clipped">
                    <Snippet excerpt={choice.snippet} />
                  </div>
                )}
              </span>
              <span className="muted small clipped">{choice.detail}</span>
            </div>
          );
        })}
      </div>
      {choices.length === 0 && (
        <p className="muted" style={{ padding: 14 }}>
          Nothing matches.
        </p>
      )}
    </>
  );
}

/** It must take the first key after Ctrl+K, so it is in the first script. Mantine's Modal would add a fifth to that. */
export function Palette(): ReactNode {
  const returnFocus = useReturnFocus();
  function dismiss(): void {
    close();
    returnFocus();
  }
  useWindowEvent(
    'keydown',
    ({ key, isComposing }) => key === 'Escape' && !isComposing && dismiss(),
  );
  return (
    <Portal>
      <div className="palette-backdrop" aria-hidden onClick={dismiss} />
      <FocusTrap>
        <div className="palette" role="dialog" aria-modal aria-label="Search">
          <Search />
        </div>
      </FocusTrap>
    </Portal>
  );
}
