import { TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { switchCampaign } from '../actions.ts';
import { DialogForm } from './DialogForm.tsx';
import { FolderBrowser } from './FolderBrowser.tsx';

const open = (file: string): Promise<void> => switchCampaign('app.open', { file });

export function OpenCampaign(props: { folder: string; onClose(): void }): ReactNode {
  const [file, setFile] = useState('');
  const [folder, setFolder] = useState(props.folder);
  return (
    <DialogForm
      title="Open campaign"
      verb="Open"
      onClose={props.onClose}
      onSubmit={() => open(file)}
    >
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
