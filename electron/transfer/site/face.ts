import { escapeHtml } from '#shared/markdown/render.ts';
import { emblemOf } from '#shared/model/emblem.ts';
import type { PlayerRef } from '#shared/model/reader.ts';

/** As the app draws it: the picture at this address, or else the emblem. */
export function faceHtml(entry: Omit<PlayerRef, 'id'>, address?: string): string {
  if (address) return `<span class="face"><img src="${address}" alt="" loading="lazy"></span>`;
  const { ground, fill, shape, letter } = emblemOf(entry);
  return `<span class="face" aria-hidden="true" data-letter="${escapeHtml(letter)}" style="background:${ground}"><svg viewBox="0 0 100 100"><path d="${shape}" fill="${fill}"/></svg></span>`;
}
