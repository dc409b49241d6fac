import { hash, randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';
import { visit } from './connect.ts';
import {
  deletePictures,
  describePicture,
  pictureContent,
  pictureFrom,
  PIECE_BYTES,
  unusedPictures,
} from './pictures.ts';
import { storeContent } from '../entries/pictures.ts';

test.each([0, PIECE_BYTES, 2 * PIECE_BYTES + 5])(
  'content of %i bytes is stored once, read from any byte, and deleted whole',
  (size) => {
    visit(testCampaign().file, (store) => {
      const bytes = randomBytes(size);
      const key = hash('sha256', bytes);
      expect([storeContent(store, bytes), storeContent(store, bytes)]).toEqual([key, key]);
      expect(describePicture(store, key)?.size).toBe(size);
      expect(pictureContent(store, key)?.bytes.equals(bytes)).toBe(true);
      for (const end of [PIECE_BYTES, 2 * PIECE_BYTES, 3 * PIECE_BYTES]) {
        const offset = Math.max(0, Math.min(end, size) - 3);
        expect(pictureFrom(store, key, offset)).toEqual(bytes.subarray(offset, end));
      }
      expect(pictureFrom(store, key, size)).toHaveLength(0);
      deletePictures(store, unusedPictures(store));
      expect(store.count('pictures') + store.count('picture_pieces')).toBe(0);
    });
  },
);
