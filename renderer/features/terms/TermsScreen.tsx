import { TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useRoute } from 'wouter';
import { termsOf } from '#shared/features/terms/find.ts';
import { sortedByName } from '#shared/text/fold.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { bestMatches } from '#renderer/ui/bestMatches.ts';
import { Definition } from './Definition.tsx';
import { TERMS_PATH } from './search.ts';

function Terms({ wanted }: { wanted: string }): ReactNode {
  const [text, setText] = useState(wanted);
  const systems = useSystems();
  if (!systems) return null;
  const all = sortedByName(termsOf(systems));
  const terms = bestMatches(text, all, ({ name, short = name, game }) => [name, short, game]);
  return (
    <div className="screen">
      <header>
        <h1>Game terms</h1>
        <p className="muted">The words of the rule systems that are on.</p>
      </header>
      <TextInput
        aria-label="Find a term"
        placeholder="Find a term or a game"
        maw={320}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {terms.length === 0 && (
        <p className="muted">{text ? 'No term matches.' : 'None of them has words to explain.'}</p>
      )}
      <dl className="definitions">
        {terms.map((term) => (
          <Definition key={`${term.game} ${term.name}`} term={term} linked />
        ))}
      </dl>
    </div>
  );
}

export function TermsScreen(): ReactNode {
  const wanted = useRoute(`${TERMS_PATH}/:name`)[1]?.name ?? '';
  return <Terms key={wanted} wanted={wanted} />;
}
