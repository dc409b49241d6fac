import { Button } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { AppState } from '#shared/contract/app.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { HELP } from '#renderer/ui/help.ts';
import { perform, switchCampaign } from '../actions.ts';
import emblem from '#renderer/ui/emblem.svg?inline';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';

export function StartScreen({ app }: { app: AppState }): ReactNode {
  useDocumentTitle('Arbiter');
  return (
    <main
      className="stack"
      style={{ width: 560, margin: '0 auto', padding: '13vh 0 32px', gap: 20 }}
    >
      <header className="row" style={{ gap: 16 }}>
        <img src={emblem} alt="" width={56} />
        <div>
          <h1 style={{ fontSize: 34 }}>Arbiter</h1>
          <p className="muted">A campaign manager in which the world runs on its rules.</p>
        </div>
      </header>
      <div className="row">
        <Button size="sm" onClick={() => perform('new')}>
          New campaign
        </Button>
        <Button size="sm" variant="default" onClick={() => perform('open')}>
          Open campaign
        </Button>
        <Button
          size="sm"
          variant="default"
          onClick={() => void switchCampaign('app.sample', {}).catch(complain)}
        >
          Explore the sample
        </Button>
      </div>
      <Card title="Recent">
        {app.recent.length === 0 && (
          <p className="muted">
            Campaigns that you open are listed here. New to Arbiter? Start with the sample.
          </p>
        )}
        <ul className="bare stack">
          {app.recent.map(({ file, name, missing }) => (
            <li key={file} className="row">
              <button
                type="button"
                className="plain grow"
                onClick={() => void switchCampaign('app.open', { file }).catch(complain)}
              >
                <b style={{ color: 'var(--accent)' }}>{name}</b>
                {missing && <span className="danger"> (not found)</span>}
                <span className="muted small clipped" style={{ display: 'block' }}>
                  {file}
                </span>
              </button>
              <IconButton
                label={`Take ${name} off this list`}
                icon={IconX}
                onClick={() => act('app.forget', { file })}
              />
            </li>
          ))}
        </ul>
      </Card>
      <p className="muted small">
        Arbiter is an unofficial aid for the games that it knows. It works offline, and a campaign
        is one file that stays yours.{' '}
        <button type="button" className="plain link" onClick={HELP.manual.run}>
          Read the manual
        </button>
      </p>
    </main>
  );
}
