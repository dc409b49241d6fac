import type { CodeForm } from './form.ts';

/** A `vid` fence holds the addresses of videos. Nothing is fetched, so each is a link. */
export const videos: CodeForm = {
  fence: /^vid$/,
  draw: (source, pen) => `<p>Video: ${pen.inline(source.trim())}</p>`,
};
