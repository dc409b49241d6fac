import type { MarkdownIt, StateInline } from 'markdown-it';

const ENDS_A_LEAD = /[.:!?,;—–]/;

/** CommonMark leaves `**Bite.**It hurts` raw, but rulebooks' HTML is full of it, and its meaning is plain. */
export function emphasis({ inline }: MarkdownIt): void {
  inline.State = class extends inline.State {
    override scanDelims(
      start: number,
      canSplitWord: boolean,
    ): ReturnType<StateInline['scanDelims']> {
      const run = super.scanDelims(start, canSplitWord);
      if (canSplitWord && run.length > 1 && ENDS_A_LEAD.test(this.src.charAt(start - 1)))
        run.can_close = true;
      return run;
    }
  };
}
