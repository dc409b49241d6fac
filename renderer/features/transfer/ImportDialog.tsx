import { Button, Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { FileChooser } from '#renderer/ui/FileChooser.tsx';
import { fromPicker } from './pickedFiles.ts';
import { type Importing, importFiles, importing } from './dialogs.ts';
import { ImportPlan } from './ImportPlan.tsx';

const formats = ({ rosterHint = '' }: Vocabulary): Record<string, string> => ({
  'A Markdown or Obsidian vault':
    'A folder, a zip or single notes, with their pictures and a Calendarium calendar.',
  'A canvas': 'A .canvas file, alone or in a vault, becomes a board.',
  'A roster': `CSV, TSV or xlsx. Only a Name column is needed. ${rosterHint} Other columns become fields.`,
  'Foundry VTT':
    'The folder or zip of a world or module, or files from “Export Data”. Bring them together and their links are resolved.',
  'A battle map':
    'A Universal VTT file (.dd2vtt, .uvtt or .df2vtt), with its grid, walls and doors.',
  Kanka: 'The zip of a campaign export.',
  Arbiter: 'A JSON export, a pack, or an exported vault, whole or in part.',
});

function Picker({ folder, first }: { folder?: boolean; first: boolean }): ReactNode {
  return (
    <FileChooser
      label={folder ? 'Folder to import' : 'Files to import'}
      takes={folder ? 'folder' : 'files'}
      onChoose={(_, files) => importFiles(Promise.resolve(fromPicker(files)))}
    >
      {(open) => (
        <Button
          onClick={open}
          variant={first ? 'filled' : 'default'}
          data-autofocus={!folder || undefined}
        >
          {folder ? 'Choose a folder…' : 'Choose files…'}
        </Button>
      )}
    </FileChooser>
  );
}

export function ImportDialog({ files, turn }: Importing): ReactNode {
  const vocabulary = useVocabulary();
  return (
    <Modal
      opened
      title="Import"
      size={860}
      closeOnClickOutside={!files}
      onClose={() => importing.set(null)}
    >
      <div className="stack">
        <div className="row">
          <Picker first={!files} />
          <Picker folder first={!files} />
          <span className="muted">
            Or drop them on the window. You see a preview first, and can undo.
          </span>
        </div>
        {files ? (
          <ImportPlan key={turn} files={files} />
        ) : (
          <dl className="formats">
            {Object.entries(formats(vocabulary)).map(([name, about]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd className="muted">{about}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </Modal>
  );
}
