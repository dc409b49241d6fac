import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { EditorView } from '@codemirror/view';
import { uniq } from 'es-toolkit';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { fold } from '#shared/text/fold.ts';
import { barAt, findLinks, linkedIds, namedLinks, writeLink } from '#shared/markdown/links.ts';
import { parse } from '#shared/markdown/parser.ts';
import { headingsOf } from '#shared/markdown/parts.ts';
import { call } from '#renderer/core/connection.ts';
import { act, complain } from '#renderer/core/writes.ts';

const BRACKETS = /\[\[(?!#)[^[\]|\n]{0,100}(?:\\?\|[^[\]\n]*)?$/;
const AT_SIGN = /(?<![\p{L}\p{N}])@(?:[\p{L}\p{N}][\p{L}\p{N}'’-]*(?: [\p{L}\p{N}'’-]+){0,3})?$/u;
const CREATABLE: Kind[] = ['npc', 'place', 'item', 'faction', 'note'];

/** Resolves the links that go by one of these names, wherever they stand by now. */
function resolve(view: EditorView, ids: Map<string | undefined, number | null | undefined>): void {
  const changes = namedLinks(view.state.doc.toString()).flatMap((link) => {
    const id = ids.get(link.name);
    return id ? { from: link.from, to: link.to, insert: writeLink({ ...link, id }) } : [];
  });
  if (changes.length > 0) view.dispatch({ changes });
}

/** Writes the link over what was typed, and over a label and closing brackets that follow the cursor. */
function insertLink(
  view: EditorView,
  from: number,
  to: number,
  target: string,
  typedLabel?: string,
): void {
  const line = view.state.doc.lineAt(to);
  const [rest = '', label = typedLabel] =
    /^(?:\\?\|([^[\]\n]*))?\]\]/.exec(line.text.slice(to - line.from)) ?? [];
  const bar = barAt(line.text, from - line.from);
  const insert = `[[${target}${label ? bar + label : ''}]]`;
  view.dispatch({
    changes: { from, to: to + rest.length, insert },
    selection: { anchor: from + insert.length },
    userEvent: 'complete',
  });
}

/** The headings of the entry that goes by a name, as far as they hold what was typed of one. */
async function headingOptions(name: string, typed: string, label?: string): Promise<Completion[]> {
  const [id] = await call('link.resolve', { names: [name] });
  if (!id) return [];
  const { body } = await call('entry.get', { id });
  const { refs } = await call('link.targets', { ids: linkedIds(findLinks(body)), embedIds: [] });
  const anchors = headingsOf(parse(body), (linked) => refs[linked]?.name).map(
    ({ anchor }) => anchor,
  );
  return uniq(anchors)
    .filter((anchor) => anchor && fold(anchor).includes(fold(typed)))
    .map((anchor) => ({
      label: anchor,
      detail: name,
      apply: (view, _completion, from, to) =>
        insertLink(view, from, to, `#${id}#${anchor.replace(/[[\]|#^]/g, ' ').trim()}`, label),
    }));
}

export async function completeLink(context: CompletionContext): Promise<CompletionResult | null> {
  const before = context.state
    .sliceDoc(context.state.doc.lineAt(context.pos).from, context.pos)
    .slice(-700);
  const typed = (BRACKETS.exec(before) ?? AT_SIGN.exec(before))?.[0];
  if (typed === undefined) return null;
  const [words = '', label] = typed.replace(/^(\[\[|@)/, '').split(/\\?\|/);
  const name = words.trim();
  const start = context.pos - typed.length;
  const [, owner, heading = ''] = /^(.*?\S)#(.*)/.exec(name) ?? [];
  const headings = owner ? await headingOptions(owner, heading, label) : [];
  if (headings.length > 0) return { from: start, options: headings, filter: false };
  const hits = name
    ? await call('search', { text: name, namesOnly: true, limit: 12 })
    : await call('recent.list', {});

  const found = hits.map((hit): Completion => ({
    label: hit.name,
    detail: [KINDS[hit.kind].name, 'where' in hit && hit.where].filter(Boolean).join(' · '),
    apply: (view, _completion, from, to) => insertLink(view, from, to, `#${hit.id}`, label),
  }));
  // "@dawn" is more likely prose than a new entry, and Enter would create it.
  const isProse = typed.startsWith('@') && /(^| )\p{Ll}/u.test(name);
  const creators =
    isProse || name === '' || hits.some((hit) => fold(hit.name) === fold(name)) ? [] : CREATABLE;
  const created = creators.map((kind): Completion => ({
    label: `Create the ${KINDS[kind].noun} “${name}”`,
    apply(view, _completion, from, to) {
      insertLink(view, from, to, name, label);
      void act('entry.create', { entries: [{ kind, name }] }).then((ids) =>
        resolve(view, new Map([[name, ids?.[0]]])),
      );
    },
  }));
  return { from: start, options: [...found, ...created], filter: false };
}

/** A link that was typed out or pasted finds its entry as soon as it is whole. */
export const resolveTypedLinks = EditorView.updateListener.of(({ view, transactions, changes }) => {
  if (!transactions.some((transaction) => transaction.isUserEvent('input'))) return;
  let closed = false;
  changes.iterChanges((_a, _b, _c, _d, inserted) => (closed ||= inserted.toString().includes(']')));
  // Only what was just typed: another link may go by an alias so that players cannot follow it.
  const typed: [from: number, to: number][] = [];
  changes.iterChangedRanges((_from, _to, from, to) => typed.push([from, to]));
  const names = uniq(
    (closed ? namedLinks(view.state.doc.toString()) : [])
      .filter((link) => typed.some(([from, to]) => link.from < to && from < link.to))
      .flatMap(({ name }) => name ?? []),
  );
  if (names.length === 0) return;
  call('link.resolve', { names }).then(
    (ids) => resolve(view, new Map(names.map((name, index) => [name, ids[index]]))),
    complain,
  );
});
