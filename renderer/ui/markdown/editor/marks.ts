// How the lines that are being written look: as they read, with marks only around the cursor.
import type { EditorState, Range } from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import { clamp, sum } from 'es-toolkit';
import type { Token } from 'markdown-it';
import { flatten, parse } from '#shared/markdown/parser.ts';
import { renderInline } from '#shared/markdown/render.ts';
import { linkOf } from '#shared/markdown/rules/links.ts';
import { spanOf } from '#shared/markdown/rules/positions.ts';
import { covers, type Span } from '#shared/markdown/spans.ts';
import { cellsOf, isRule } from './cells.ts';
import { linesBetween } from './commands.ts';
import { preview } from './preview.ts';
import { quoteMarksOf } from './secrets.ts';
import { Inline } from './widgets.ts';

const EMPHASES = new Set(['strong', 'em', 's', 'mark']);
const LINE_STYLES: Record<string, string> = {
  fence: 'code-line',
  code_block: 'code-line',

  blockquote_open: 'quote-line',
  callout_open: 'callout-line',
};
const DRAWN_AWAY_FROM_THE_CURSOR = new Set(['maths', 'code_inline', 'tag', 'address']);
/** An escape before an emphasis makes the parser place its mark a little early. */
const MAX_DRIFT = 8;
const CELL_LETTERS = [8, 60] as const;
const HIDDEN = Decoration.replace({});
const SECRET = { 'data-secret': '', title: 'Hidden from players' };

/** The decorations of a stretch of whole lines. */
export class Marks {
  readonly all: Range<Decoration>[] = [];
  /** What the cursor steps over whole, since it is an id and not words. */
  readonly atoms: Range<Decoration>[] = [];
  /** These go around all others, which must not cut them in two. */
  readonly boxes: Range<Decoration>[] = [];
  readonly #state: EditorState;
  readonly #start: number;
  readonly #items = new Set<number>();
  readonly #emphases: Span[] = [];

  constructor(state: EditorState, stretch: Span) {
    this.#state = state;
    this.#start = stretch.from;
    for (const token of flatten(parse(this.#text(stretch)))) this.#token(token);
    this.#lines(stretch);
  }

  #text({ from, to }: Span): string {
    return this.#state.sliceDoc(from, to);
  }

  #atCursor({ from, to }: Span): boolean {
    const { main } = this.#state.selection;
    return this.#state.field(preview).writing && main.from <= to && main.to >= from;
  }

  #style({ from, to }: Span, spec: Parameters<typeof Decoration.mark>[0]): void {
    if (from < to) this.all.push(Decoration.mark(spec).range(from, to));
  }

  #replace({ from, to }: Span, decoration: Decoration, isAtom = false): void {
    if (from >= to || to > this.#state.doc.lineAt(from).to) return;
    this.all.push(decoration.range(from, to));
    if (isAtom) this.atoms.push(decoration.range(from, to));
  }

  /** A mark shows, faintly, only while the cursor is in what it marks. */
  #mark(mark: Span, whole: Span): void {
    if (this.#atCursor(whole)) this.#style(mark, { class: 'syntax' });
    else this.#replace(mark, HIDDEN);
  }

  #drawing(span: Span, className = '', before = ''): Decoration {
    const { surroundings } = this.#state.field(preview);
    const html = surroundings
      ? renderInline(surroundings.resolve(this.#text(span)), surroundings.context)
      : '';
    return Decoration.replace({ widget: new Inline(className, before + html) });
  }

  #styleLines({ from, to }: Span, spec: Parameters<typeof Decoration.line>[0]): void {
    for (const line of linesBetween(this.#state.doc, from, to))
      this.all.push(Decoration.line(spec).range(line.from));
  }

  #token(token: Token): void {
    const { type, tag, info } = token;
    const span = { from: this.#start + spanOf(token).from, to: this.#start + spanOf(token).to };
    const lineStyle = LINE_STYLES[type];
    if (lineStyle) this.#styleLines(span, { class: lineStyle });
    else if (type === 'table_open') this.#table(span);
    else if (EMPHASES.has(tag)) this.#emphasis(token, span);
    else if (type === 'heading_open') this.#heading(token, span);
    else if (type === 'list_item_open') this.#item(token, span);
    else if (type === 'entry_link') this.#entryLink(token, span);
    else if (type === 'image') this.#picture(span);
    else if (type === 'link_open') this.#webLink(span);
    else if (type === 'task') this.#task(token, span);
    else if (type === 'dice')
      this.#style(span, { class: 'dice', attributes: { 'data-dice': info, title: 'Roll' } });
    else if (DRAWN_AWAY_FROM_THE_CURSOR.has(type) && !this.#atCursor(span))
      this.#replace(span, this.#drawing(span));
    else if (type === 'code_inline' || type === 'maths') this.#style(span, { tagName: 'code' });
    else if (type === 'comment_mark') this.#mark(span, this.#state.doc.lineAt(span.from));
    else if (['html', 'block_id', 'citation'].includes(type))
      this.#style(span, { class: 'syntax' });
  }

  #emphasis({ tag, markup, nesting }: Token, span: Span): void {
    const drift = this.#text({ from: span.from, to: span.to + MAX_DRIFT }).indexOf(markup);
    const mark = {
      from: span.from + drift,
      to: span.from + drift + (drift < 0 ? 0 : markup.length),
    };
    if (nesting > 0) return void this.#emphases.push(mark);
    const open = this.#emphases.pop();
    if (!open || open.from === open.to || drift < 0 || mark.from < open.to) return;
    const whole = { from: open.from, to: mark.to };
    this.#style({ from: open.to, to: mark.from }, { tagName: tag });
    this.#mark(open, whole);
    this.#mark(mark, whole);
  }

  #heading({ tag }: Token, span: Span): void {
    const line = this.#state.doc.lineAt(span.from);
    this.#styleLines(line, { class: `heading-line ${tag}` });
    const found = /#+ +/.exec(line.text);
    if (found && span.to === line.to)
      this.#mark(
        { from: line.from + found.index, to: line.from + found.index + found[0].length },
        line,
      );
  }

  /** An item's words hang at the indent that they have when they are drawn. */
  #item({ level }: Token, { from }: Span): void {
    const line = this.#state.doc.lineAt(from);
    const quote = quoteMarksOf(line.text).length;
    const [lead, indent = '', sign = '', box] =
      /^(\s*)([-*+]|\d+[.)]) (\[.\] )?/.exec(line.text.slice(quote)) ?? [];
    if (!lead || this.#items.has(from)) return;
    this.#items.add(from);
    const start = from + quote;
    const mark = { from: start + indent.length, to: start + indent.length + sign.length + 1 };
    const style = `--depth: ${Math.ceil(level / 2)}`;
    this.#styleLines(line, { class: 'item-line', attributes: { style } });
    this.#style({ from: start, to: mark.from }, { class: 'item-indent' });
    if (/\d/.test(sign) || this.#atCursor({ from: mark.from, to: start + lead.length - 1 }))
      return this.#style(mark, { class: 'item-sign' });
    this.#replace(
      mark,
      Decoration.replace({ widget: new Inline(box ? '' : 'item-sign bullet', box ? '' : '•') }),
    );
  }

  /** Cells stand in columns, as wide as their longest words ask for. */
  #table({ from, to }: Span): void {
    const lines = linesBetween(this.#state.doc, from, to);
    const rows = lines.filter((line) => !isRule(line)).map(cellsOf);
    const widths = (rows[0] ?? []).map((_, column) =>
      clamp(
        Math.max(...rows.map((cells) => (cells[column]?.to ?? 0) - (cells[column]?.from ?? 0))),
        ...CELL_LETTERS,
      ),
    );
    for (const line of lines) {
      this.#styleLines(line, { class: isRule(line) ? 'row-line rule' : 'row-line' });
      for (const [column, cell] of cellsOf(line).entries()) {
        const letters = widths[column] ?? CELL_LETTERS[0];
        const style = `width: min(${letters * 0.6}rem, ${(96 * letters) / sum(widths)}%)`;
        this.boxes.push(
          Decoration.mark({ class: 'cell', attributes: { style } }).range(cell.from, cell.to),
        );
        this.#style({ from: cell.from, to: cell.from + 1 }, { class: 'syntax' });
      }
    }
  }

  #task({ info }: Token, span: Span): void {
    if (this.#atCursor({ ...span, from: span.from - 2 })) return;
    const box = `<input type="checkbox" class="task" aria-label="Task" data-tick="0"${info === ' ' ? '' : ' checked'}>`;
    this.#replace(span, Decoration.replace({ widget: new Inline('box', box) }));
  }

  #entryLink(token: Token, span: Span): void {
    const { id, label, embed } = linkOf(token);
    if (!this.#atCursor(span) || (id && !label))
      return this.#replace(
        span,
        this.#drawing(span, id ? 'chip' : '', embed ? '<span class="syntax">Embed: </span>' : ''),
        Boolean(id && !label),
      );
    if (!id || !label) return this.#style(span, { class: 'missing' });
    // A label stays text that can be edited; only the id around it is hidden.
    const words = { from: span.to - 2 - label.length, to: span.to - 2 };
    this.#replace({ from: span.from, to: words.from }, HIDDEN, true);
    this.#replace({ from: words.to, to: span.to }, HIDDEN, true);
    this.#style(words, { class: 'label', attributes: { 'data-preview': String(id) } });
  }

  /** At the cursor its description and size can be edited, and the picture stands for its address. */
  #picture(span: Span): void {
    const address = this.#text(span).lastIndexOf('(picture:');
    if (!this.#atCursor(span)) return this.#replace(span, this.#drawing(span));
    if (address < 0) return;
    this.#style({ from: span.from, to: span.from + address }, { class: 'syntax' });
    this.#replace({ from: span.from + address, to: span.to }, this.#drawing(span), true);
  }

  #webLink(span: Span): void {
    if (this.#atCursor(span)) this.#style(span, { class: 'label' });
    else this.#replace(span, this.#drawing(span));
  }

  /** Hides the marks of quotes, and shades what players never see: the line if it is hidden whole, or else the words. */
  #lines({ from, to }: Span): void {
    const { doc } = this.#state;
    const hidden = this.#state
      .field(preview)
      .secrets()
      .filter((span) => span.from <= to && span.to >= from);
    for (const line of linesBetween(doc, from, to)) {
      if (this.#atCursor(line)) this.#styleLines(line, { class: 'at-cursor' });
      this.#mark({ from: line.from, to: line.from + quoteMarksOf(line.text).length }, line);
      if (covers(hidden, line))
        this.#styleLines(line, { class: 'secret', attributes: { 'data-secret': '' } });
      else
        for (const span of hidden)
          this.#style(
            { from: Math.max(span.from, line.from), to: Math.min(span.to, line.to) },
            { class: 'comment', attributes: SECRET },
          );
    }
  }
}
