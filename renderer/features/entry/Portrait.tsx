import { Button, FileButton, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { MAX_PICTURE_BYTES } from '#shared/contract/entries.ts';
import type { Entry } from '#shared/model/entry.ts';
import { readBase64 } from '#renderer/core/files.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { KIND_ICONS } from '#renderer/ui/navigation.ts';
import { PICTURE_TYPES, usePictures } from '#renderer/ui/pictures.tsx';

export function Portrait({ entry: { id, kind, name, picture } }: { entry: Entry }): ReactNode {
  const [enlarged, setEnlarged] = useState(false);
  const source = usePictures(picture ? [picture] : [])[picture ?? ''];
  const Glyph = KIND_ICONS[kind];

  async function set(file: File | null): Promise<void> {
    setEnlarged(false);
    await act('picture.set', {
      id,
      base64: file && (await readBase64(file, 'A picture', MAX_PICTURE_BYTES)),
    });
  }
  return (
    <div className="portrait">
      <FileButton
        accept={PICTURE_TYPES}
        inputProps={{
          'aria-label': 'Picture file',
          onClick: ({ currentTarget }) => (currentTarget.value = ''),
        }}
        onChange={(file) => void (file && set(file).catch(complain))}
      >
        {({ onClick: chooseFile }) => (
          <>
            <button
              type="button"
              className="plain frame"
              title={picture ? 'Enlarge or change the picture' : 'Add a picture'}
              onClick={picture ? () => setEnlarged(true) : chooseFile}
            >
              {source ? (
                <img src={source} alt={`Picture of ${name}`} />
              ) : (
                <Glyph size={28} stroke={1.3} />
              )}
            </button>
            {enlarged && source && (
              <Modal
                closeOnClickOutside
                opened
                title={name}
                size="auto"
                onClose={() => setEnlarged(false)}
              >
                <div className="stack">
                  <img
                    src={source}
                    alt={name}
                    style={{ maxWidth: '75vw', maxHeight: '68vh', objectFit: 'contain' }}
                  />
                  <div className="row">
                    <Button variant="default" onClick={chooseFile}>
                      Replace…
                    </Button>
                    <Button variant="default" onClick={() => void set(null)}>
                      Remove
                    </Button>
                  </div>
                </div>
              </Modal>
            )}
          </>
        )}
      </FileButton>
    </div>
  );
}
