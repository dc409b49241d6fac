import { useDocumentTitle } from '@mantine/hooks';
import { IconCompass, IconFolderOpen, IconPlus, IconX } from '@tabler/icons-react';
import { type ReactNode, use, useState } from 'react';
import type { AppState } from '#shared/contract/app.ts';
import type { Action } from '#renderer/core/feature.ts';
import { AllFeatures, slotOf } from '#renderer/core/useFeatures.ts';
import { act, complain } from '#renderer/core/writes.ts';
import emblem from '#renderer/ui/emblem.svg?inline';
import { Face } from '#renderer/ui/Face.tsx';
import { HELP } from '#renderer/ui/help.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { useLoaded } from '#renderer/ui/onDemand.tsx';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { perform, switchCampaign } from '../actions.ts';
import { NewCampaign } from './CampaignDialogs.tsx';
import './start.css';

function Way({ label, detail, icon: Glyph, run }: Action): ReactNode {
  return (
    <div className="way">
      {Glyph && <Glyph size={20} />}
      <button type="button" className="plain" onClick={() => void run()}>
        <b>{label}</b>
      </button>
      <span className="muted">{detail}</span>
    </div>
  );
}

function Recent({ recent }: Pick<AppState, 'recent'>): ReactNode {
  return (
    <section className="stack tight" aria-label="Recent">
      <h2>Carry on</h2>
      <ul className="bare recent-campaigns">
        {recent.map(({ file, name, missing }) => (
          <li key={file} className="row">
            <button
              type="button"
              className="plain row grow"
              onClick={() => void switchCampaign('app.open', { file }).catch(complain)}
            >
              <Face entry={{ name, kind: 'realm' }} size={36} />
              <span className="grow">
                <b>{name}</b>
                {missing && <span className="danger"> (not found)</span>}
                <span className="muted small clipped">{file}</span>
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
    </section>
  );
}

export function StartScreen({ app }: { app: AppState }): ReactNode {
  useDocumentTitle('Arbiter');
  // So that a name typed straight after the click is not lost.
  useLoaded([NewCampaign]);
  const [source, setSource] = useState<Action>();
  return (
    <main className="start">
      <header>
        <img src={emblem} alt="" width={84} />
        <h1>Arbiter</h1>
        <p>A campaign manager in which the world runs on its rules.</p>
      </header>
      <div className="stack">
        {app.recent.length > 0 && <Recent recent={app.recent} />}
        <h2>Begin</h2>
        <div className="ways">
          <Way
            label="New campaign"
            detail="Name it, choose your game, and start writing."
            icon={IconPlus}
            run={() => perform('new')}
          />
          <Way
            label="Explore the sample"
            detail="New here? Look around a campaign that is ready to play."
            icon={IconCompass}
            run={() => switchCampaign('app.sample', {}).catch(complain)}
          />
          {slotOf(use(AllFeatures), 'campaignSources').map((offered) => (
            <Way key={offered.label} {...offered} run={() => setSource(offered)} />
          ))}
          <Way
            label="Open campaign"
            detail="A campaign is one file, which stays yours."
            icon={IconFolderOpen}
            run={() => perform('open')}
          />
        </div>
        <p className="muted small">
          Arbiter works offline. It is an unofficial aid for the games that it knows.{' '}
          <LinkButton onClick={HELP.manual.run}>Read the manual</LinkButton>
        </p>
      </div>
      {source && (
        <NewCampaign folder={app.folder} source={source} onClose={() => setSource(undefined)} />
      )}
    </main>
  );
}
