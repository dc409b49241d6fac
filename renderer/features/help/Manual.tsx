import { useQuery } from '@tanstack/react-query';
import { groupBy } from 'es-toolkit';
import { type MouseEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { NOTICES_FILE } from '#shared/contract/notices.ts';
import { startingWords } from '#shared/text/fold.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { IS_MAC } from '#renderer/ui/shortcuts.tsx';
import '#renderer/ui/markdown/markdown.css';
import { fileOf, type Page, pageHtml, parsePage } from './markdown.ts';
import { HELP, help } from '#renderer/ui/help.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { CONTENTS, pages } from './pages.ts';

const FILES = pages.map(({ file }) => file);

function Choice({
  place,
  current,
  children,
}: {
  place: string;
  current: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <button
      type="button"
      className="plain choice"
      aria-pressed={current}
      onClick={() => help.set(place)}
    >
      {children}
    </button>
  );
}

function Contents({ place }: { place: string }): ReactNode {
  return Object.entries(groupBy(CONTENTS, ({ part }) => part)).map(([part, members]) => (
    <section key={part}>
      <h3>{part}</h3>
      {members.map(({ file, title }) => (
        <Choice key={file} place={file} current={file === fileOf(place)}>
          {title}
        </Choice>
      ))}
    </section>
  ));
}

function Found({ words, place }: { words: string; place: string }): ReactNode {
  const matches = startingWords(words);
  const all = pages.flatMap(({ title, sections }) =>
    sections.map((section) => ({ title, ...section })),
  );
  const found = new Set([
    ...all.filter(({ heading }) => matches(heading)),
    ...all.filter(({ heading, text }) => matches(`${heading} ${text}`)),
  ]);
  if (found.size === 0) return <p className="muted">No section has all of these words.</p>;
  return (
    <section>
      {[...found].map((section, index) => (
        <Choice key={index} place={section.place} current={section.place === place}>
          {section.heading}
          {section.heading !== section.title && <div className="muted small">{section.title}</div>}
        </Choice>
      ))}
    </section>
  );
}

function follow(event: MouseEvent): void {
  const place = (event.target as Element).closest('a')?.dataset.place;
  if (!place) return;
  event.preventDefault();
  help.set(place);
}

function Text({ page, place }: { page: Page; place: string }): ReactNode {
  const html = useMemo(() => ({ __html: pageHtml(page, FILES) }), [page]);
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    article.current?.scrollTo(0, 0);
    document.getElementById(place)?.scrollIntoView();
    // A link that was followed is gone, and has taken the focus with it.
    if (document.activeElement === document.body) article.current?.focus();
  }, [place]);
  return (
    <article
      ref={article}
      className="prose"
      aria-label={page.title}
      tabIndex={0}
      onClick={follow}
      onAuxClick={follow}
      dangerouslySetInnerHTML={html}
    />
  );
}

/** The build writes this page once it knows what it has bundled. */
function Notices(): ReactNode {
  const { data: page, error } = useQuery({
    queryKey: [NOTICES_FILE],
    async queryFn() {
      const response = await fetch(NOTICES_FILE);
      if (!response.ok) throw new Error('This build has no licence notices.');
      return parsePage(NOTICES_FILE, await response.text());
    },
  });
  return page ? <Text page={page} place={NOTICES_FILE} /> : <ErrorText>{error?.message}</ErrorText>;
}

export function Manual({ place }: { place: string }): ReactNode {
  const [words, setWords] = useState('');
  const page = pages.find(({ file }) => file === fileOf(place));
  return (
    <div className="manual">
      <nav className="stack" aria-label="Contents">
        <input
          className="input"
          aria-label="Search the manual"
          placeholder="Search the manual"
          autoFocus
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
        <div className="stack">
          {words.trim() ? <Found words={words} place={place} /> : <Contents place={place} />}
        </div>
        <LinkButton onClick={HELP.shortcuts.run}>{HELP.shortcuts.label}</LinkButton>
        {IS_MAC && <p className="muted small">Where the manual says Ctrl, press ⌘.</p>}
      </nav>
      {page ? <Text page={page} place={place} /> : <Notices />}
    </div>
  );
}
