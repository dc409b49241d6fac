import { Button } from '@mantine/core';
import { IconHelp, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import type { Definition } from '#shared/ownSystems/definition.ts';
import { ask } from '#renderer/core/connection.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { saveFile } from '#renderer/core/files.ts';
import { act, complain, tell } from '#renderer/core/writes.ts';
import { help } from '#renderer/ui/help.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { builderPath } from '../paths.ts';
import { useDefinitions } from '../useDefinitions.ts';
import { MistakeMark } from './lists.tsx';
import { PANES } from './panes.ts';
import { Part } from './part.ts';
import { Preview } from './Preview.tsx';
import { SheetsPane } from './SheetsPane.tsx';
import { useWhole } from './useWhole.ts';
import './builder.css';

interface Props {
  id: string;
  pane?: string;
  sheet?: string;
}

function Header({ system }: { system: Part<Definition> }): ReactNode {
  const { id, name } = system.value;
  async function exportFile(): Promise<void> {
    await saveAllDrafts();
    saveFile(`${id}.json`, new Blob([await ask('ownSystem.export', { id })]));
    if (system.mistakes.length > 0)
      tell('The file has mistakes, and will not load until they are mended.');
  }
  async function remove(): Promise<void> {
    if ((await act('ownSystem.remove', { id })) !== undefined)
      tell(`${name} is removed, and its sheets are kept. Ctrl+Z brings it back.`);
  }
  return (
    <header className="row wrap">
      <h1 className="grow">{name}</h1>
      <IconButton
        large
        label="How to build a system"
        icon={IconHelp}
        onClick={() => help.set('system-builder.md')}
      />
      <IconButton large label={`Remove the system ${name}`} icon={IconTrash} onClick={remove} />
      <Button variant="default" onClick={() => void exportFile().catch(complain)}>
        Export the file
      </Button>
    </header>
  );
}

function Workbench({ stored, ...chosen }: Props & { stored: Definition }): ReactNode {
  const system = new Part(useWhole(stored), stored);
  const sheets = system.at('sheets').items();
  const sheet = sheets.find(({ value }) => value.id === chosen.sheet) ?? sheets[0];
  if (!sheet)
    return (
      <div className="screen builder">
        <Header system={system} />
        <SheetsPane system={system} />
      </div>
    );
  const panes = PANES.filter((pane) => pane.suits?.(sheet.value) ?? true);
  const { id: paneId, Pane, triesFirst } = panes.find(({ id }) => id === chosen.pane) ?? PANES[0];
  const link = (
    title: string,
    pane: string,
    sheetId: string,
    parts: Part<unknown>[] = [],
  ): ReactNode => {
    const mistaken = parts.find(({ mistakes }) => mistakes.length > 0);
    return (
      <Link
        key={`${pane} ${sheetId}`}
        replace
        href={builderPath(stored.id, pane, sheetId)}
        aria-current={pane === paneId && sheetId === sheet.value.id ? 'true' : undefined}
      >
        {title} {mistaken && <MistakeMark part={mistaken} />}
      </Link>
    );
  };
  return (
    <div className="screen builder">
      <Header system={system} />
      <div className="row wrap builder-tabs">
        <nav aria-label="Parts of the system" className="grow">
          {panes.map((pane) =>
            link(pane.title, pane.id, sheet.value.id, pane.parts?.({ system, sheet })),
          )}
        </nav>
        {sheets.length > 1 && (
          <nav aria-label="Sheets" className="sheets">
            {sheets.map((one) => link(one.value.label, paneId, one.value.id, [one]))}
          </nav>
        )}
      </div>
      <div key={sheet.value.id} className="builder-columns">
        <div className="stack">
          <Pane system={system} sheet={sheet} />
        </div>
        <Preview definition={system.whole.typed} sheetId={sheet.value.id} triesFirst={triesFirst} />
      </div>
    </div>
  );
}

export function Builder(props: Props): ReactNode {
  const definitions = useDefinitions();
  const stored = definitions?.find(({ id }) => id === props.id);
  if (!stored) return definitions && <Redirect to="/systems" replace />;
  return <Workbench key={stored.id} {...props} stored={stored} />;
}
