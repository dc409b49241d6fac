import { Button, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { MAX_PICTURE_BYTES } from '#shared/model/file.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { thumbnailAddress } from '#shared/model/pictureAddress.ts';
import { readBase64 } from '#renderer/core/files.ts';
import { act } from '#renderer/core/writes.ts';
import { FileChooser } from '#renderer/ui/FileChooser.tsx';
import { Face } from '#renderer/ui/Face.tsx';
import { Picture, PICTURE_TYPES } from '#renderer/ui/pictures.tsx';

export function Portrait({ entry }: { entry: EntryHead }): ReactNode {
  const { id, name, picture } = entry;
  const [enlarged, setEnlarged] = useState(false);

  async function set(file: File | null): Promise<void> {
    setEnlarged(false);
    await act('picture.set', {
      id,
      base64: file && (await readBase64(file, 'A picture', MAX_PICTURE_BYTES)),
    });
  }
  return (
    <div className="portrait">
      <FileChooser label="Picture file" accept={PICTURE_TYPES} onChoose={set}>
        {(chooseFile) => (
          <>
            <button
              type="button"
              className="plain frame"
              title={picture ? 'Enlarge or change the picture' : 'Add a picture'}
              onClick={picture ? () => setEnlarged(true) : chooseFile}
            >
              {picture ? (
                <img src={thumbnailAddress(picture)} alt={`Picture of ${name}`} />
              ) : (
                <Face entry={entry} size={72} />
              )}
            </button>
            {enlarged && picture && (
              <Modal
                closeOnClickOutside
                opened
                title={name}
                size="auto"
                onClose={() => setEnlarged(false)}
              >
                <div className="stack">
                  <Picture
                    hash={picture}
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
      </FileChooser>
    </div>
  );
}
