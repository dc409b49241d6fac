import { Button, Modal, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { messageOf } from '#shared/refusal.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { dialog } from '#renderer/ui/panes.ts';
import { switchCampaign } from '../actions.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { FolderBrowser, FolderField } from './FolderBrowser.tsx';

interface FormProps {
  title: string;
  verb: string;
  onSubmit(): Promise<void>;
  children(attempt: (work: Promise<void>) => void): ReactNode;
}

function DialogForm({ title, verb, onSubmit, children }: FormProps): ReactNode {
  const [error, setError] = useState<string>();
  const attempt = (work: Promise<void>): void =>
    void work.catch((failure: unknown) => setError(messageOf(failure)));
  return (
    <Modal opened title={title} size="lg" onClose={() => dialog.set(null)}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(onSubmit());
        }}
      >
        {children(attempt)}
        <ErrorText>{error}</ErrorText>
        <Button type="submit" ml="auto">
          {verb}
        </Button>
      </form>
    </Modal>
  );
}

function NewCampaign(props: { folder: string }): ReactNode {
  const [name, setName] = useState('');
  const [folder, setFolder] = useState(props.folder);
  return (
    <DialogForm
      title="New campaign"
      verb="Create"
      onSubmit={() => switchCampaign('app.new', { name, folder })}
    >
      {() => (
        <>
          <TextInput
            label="Name"
            data-autofocus
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <FolderField folder={folder} onFolder={setFolder} />
        </>
      )}
    </DialogForm>
  );
}

const open = (file: string): Promise<void> => switchCampaign('app.open', { file });

function OpenCampaign(props: { folder: string }): ReactNode {
  const [file, setFile] = useState('');
  const [folder, setFolder] = useState(props.folder);
  return (
    <DialogForm title="Open campaign" verb="Open" onSubmit={() => open(file)}>
      {(attempt) => (
        <>
          <FolderBrowser
            folder={folder}
            onFolder={setFolder}
            onCampaign={(path) => attempt(open(path))}
          />
          <TextInput
            label="Or the path of the file"
            data-autofocus
            value={file}
            onChange={(event) => setFile(event.target.value)}
          />
        </>
      )}
    </DialogForm>
  );
}

export function CampaignDialogs({ folder }: { folder: string }): ReactNode {
  const shown = useSignal(dialog);
  if (shown === 'new') return <NewCampaign folder={folder} />;
  return shown === 'open' && <OpenCampaign folder={folder} />;
}
