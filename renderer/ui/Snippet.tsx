import type { ReactNode } from 'react';
import type { Excerpt } from '#shared/text/excerpt.ts';

export function Snippet({ excerpt: { before, found, after } }: { excerpt: Excerpt }): ReactNode {
  return (
    <span className="muted small">
      {before}
      <mark>{found}</mark>
      {after}
    </span>
  );
}
