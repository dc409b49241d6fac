import { fileCommands } from '#shared/features/files/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { galleryHandlers } from './gallery.ts';
import { fileHandlers } from './handlers.ts';
import { picturesAreSound, rebuildPictures, refreshPictures } from './pictureIndex.ts';

export const files = defineFeature({
  commands: fileCommands,
  handlers: { ...fileHandlers, ...galleryHandlers },
  index: {
    name: 'picture',
    refresh: refreshPictures,
    rebuild: rebuildPictures,
    isSound: picturesAreSound,
  },
});
