import type { TextContext } from './context.ts';
import { findLinks, findPictures } from './links.ts';

/** The hashes of the pictures in a text and in those that it embeds, picture files included. */
export function shownPictures(
  text: string,
  { refs, embeds }: Pick<TextContext, 'refs' | 'embeds'>,
): string[] {
  const texts = [text, ...Object.values(embeds)];
  const files = texts.flatMap(findLinks).flatMap(({ id = 0, embed }) => {
    const file = refs[id]?.file;
    return embed && file?.view === 'picture' ? file : [];
  });
  return [...texts.flatMap(findPictures), ...files].map(({ hash }) => hash);
}
