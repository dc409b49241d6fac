import { EditorView } from '@codemirror/view';
import { writeLink } from '#shared/markdown/links.ts';
import { ask, call } from '#renderer/core/connection.ts';
import { complain } from '#renderer/core/writes.ts';
import { carriesEntries, droppedEntries } from '#renderer/ui/entryDrag.ts';
import { bringInto } from './arriving.ts';
import { positionAt } from './cursor.ts';

const FORMATTED = /<(?:[abip]|h[1-6]|strong|em|li|table|img|blockquote|pre)[\s>]|data-secret/i;
const EMBEDDED_PICTURE = /(?<=\bsrc=")data:image\/(?:png|jpeg|gif|webp);base64,([^"]*)/g;

async function markdownOf(html: string): Promise<string> {
  // A link to this very page is of no use elsewhere, and its address holds the browser host's token.
  let light = html.replaceAll(`href="${location.origin}${location.pathname}`, 'href="');
  for (const [address, base64 = ''] of html.matchAll(EMBEDDED_PICTURE))
    light = light.replace(address, `picture:${await call('attachment.add', { base64 })}`);
  return ask('transfer.paste', { html: light });
}

/** As the editor pastes plain text, so that what goes into a secret stays in it. */
function paste(view: EditorView, text: string): void {
  const { state } = view;
  const filtered = state
    .facet(EditorView.clipboardInputFilter)
    .reduce((done, filter) => filter(done, state), text);
  view.dispatch(state.replaceSelection(filtered), {
    userEvent: 'input.paste',
    scrollIntoView: true,
  });
}

/** Text from a code editor has colours but no formatting, and may be Markdown already. */
export const takingFormattedText = EditorView.domEventHandlers({
  paste({ clipboardData: data }, view) {
    const [html = '', plain = ''] = [data?.getData('text/html'), data?.getData('text/plain')];
    if (!FORMATTED.test(html)) return false;
    bringInto(view, [html], async () => (await markdownOf(html).catch(complain)) || plain, paste);
    return true;
  },
});

export const takingEntries = EditorView.domEventHandlers({
  dragover: ({ dataTransfer }) => carriesEntries(dataTransfer),
  drop(event, view) {
    if (!carriesEntries(event.dataTransfer)) return false;
    event.stopPropagation();
    const anchor = positionAt(view, event);
    const gap = /[\p{L}\p{N}.,;:!?)\]]/u.test(view.state.sliceDoc(anchor - 1, anchor)) ? ' ' : '';
    view.dispatch({ selection: { anchor }, userEvent: 'select' });
    view.focus();
    const linksTo = async (data: DataTransfer): Promise<string> =>
      gap + (await droppedEntries(data)).map(({ id }) => writeLink({ id })).join(', ');
    bringInto(view, [event.dataTransfer], linksTo, paste);
    return true;
  },
});
