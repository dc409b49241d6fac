import { openSearchPanel } from '@codemirror/search';
import { useWindowEvent } from '@mantine/hooks';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView, placeholder as placeholderText, type ViewUpdate } from '@codemirror/view';
import {
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Draft } from '#renderer/core/useDraft.ts';
import { EmbeddedFiles } from '#renderer/ui/files/EmbeddedFiles.tsx';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { pressedAmong } from '#renderer/ui/shortcuts.tsx';
import { useWantedSpot } from '../landing.ts';
import { useSettled } from '../useSettled.ts';
import { useTextClicks } from '../useTextClicks.ts';
import { behaviour } from './behaviour.ts';
import { block } from './commands.ts';
import { insertFiles } from './files.ts';
import { asking } from './inserts.ts';
import { preview, reread, type Surroundings } from './preview.ts';
import { land, tick } from './reading.ts';
import { asShown, difference, withChanges } from './source.ts';
import { Toolbar } from './Toolbar.tsx';
import { useSurroundings } from './useSurroundings.ts';
import './editor.css';

const ListDialog = onDemand(async () => (await import('./ListDialog.tsx')).ListDialog);
const SpellingDialog = onDemand(
  async () => (await import('./spelling/SpellingDialog.tsx')).SpellingDialog,
);

/** Marks a change that came from the campaign, such as an undo, and is not to be saved again. */
const fromOutside = Annotation.define<boolean>();

/** A new paragraph, a paste, a cut, a tick or a replacement is where a writer expects undo to stop. */
function startsStep({ changes, transactions }: ViewUpdate): boolean {
  let starts = transactions.some(
    (one) => one.isUserEvent('tick') || one.isUserEvent('input.replace'),
  );
  changes.iterChanges(
    (from, to, _from, _to, inserted) =>
      (starts ||= inserted.lines > 1 || inserted.length > 40 || to - from > 40),
  );
  return starts;
}

export interface EditorProps {
  label: string;
  draft: Draft<string>;
  /** Given for an entry's notes: links land in them, and their queries know whose they are. */
  entryId?: number;
  placeholder?: string;
  autoFocus?: boolean;
}

export function Editor(props: EditorProps): ReactNode {
  const settled = useSettled(props.draft.typed);
  const surroundings = useSurroundings(settled, props.entryId);
  return surroundings && <LiveText {...props} surroundings={surroundings} settled={settled} />;
}

function LiveText(props: EditorProps & { surroundings: Surroundings; settled: string }): ReactNode {
  const { label, draft, entryId, placeholder = '', autoFocus, surroundings, settled } = props;
  const host = useRef<HTMLDivElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const view = useRef<EditorView>(null);
  /** The text that the editor shows, as it is stored. */
  const source = useRef(draft.typed);
  const [dialog, setDialog] = useState<'list' | 'spelling'>();
  const [drawing, setDrawing] = useState({});
  const clickInDrawing = useTextClicks();

  const onUpdate = useEffectEvent((update: ViewUpdate) => {
    if (update.docChanged && !update.transactions.some((one) => one.annotation(fromOutside))) {
      source.current = withChanges(source.current, update.changes);
      draft.change(source.current, startsStep(update));
    }
    if (update.focusChanged && !update.view.hasFocus) draft.props.onBlur();
    if (update.view.contentDOM.querySelector('[data-file]')) setDrawing({});
  });
  const start = useEffectEvent(() => ({ surroundings, focus: autoFocus }));

  useLayoutEffect(() => {
    const first = start();
    const state = EditorState.create({
      doc: source.current,
      extensions: [
        behaviour,
        placeholderText(placeholder),
        asking.of((what) => (what === 'file' ? chooser.current?.click() : setDialog(what))),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of((update) => onUpdate(update)),
      ],
    });
    const editor = new EditorView({
      parent: host.current ?? undefined,
      state: state.update({ effects: reread.of(first.surroundings) }).state,
    });
    view.current = editor;
    if (first.focus) {
      editor.dispatch({ selection: { anchor: editor.state.doc.length } });
      editor.focus();
    }
    return () => editor.destroy();
  }, [label, placeholder]);

  useLayoutEffect(() => {
    if (!view.current || source.current === draft.typed) return;
    source.current = draft.typed;
    view.current.dispatch({
      changes: difference(view.current.state.doc.toString(), asShown(draft.typed)),
      annotations: fromOutside.of(true),
      filter: false,
    });
  }, [draft.typed]);

  useEffect(() => {
    const shown = view.current?.state.field(preview);
    if (shown?.surroundings !== surroundings || shown.stale)
      view.current?.dispatch({ effects: reread.of(surroundings) });
  }, [surroundings, settled]);

  useWantedSpot(entryId, (key) => view.current && land(view.current, key));

  // Only the blocks in sight are on the page, so a browser's own search would miss the rest.
  useWindowEvent('keydown', (event) => {
    if (!entryId || event.defaultPrevented || !pressedAmong(event, { find: true })) return;
    if (!view.current || (event.target as Element).closest('[role=dialog]')) return;
    if (view.current.dom.closest('.pane:not([data-active])')) return;
    event.preventDefault();
    openSearchPanel(view.current);
  });

  function click(event: MouseEvent): void {
    if (!view.current || tick(view.current, event.target)) return;
    const { spot, entry } =
      (event.target as Element).closest<HTMLElement>('[data-spot]')?.dataset ?? {};
    if (!spot || entry) return clickInDrawing(event);
    event.preventDefault();
    land(view.current, spot);
  }
  function endDialog(lines?: string[]): void {
    setDialog(undefined);
    view.current?.focus();
    if (lines) view.current?.dispatch(block(...lines)(view.current.state));
  }

  return (
    <>
      <Toolbar view={view} />
      <div ref={host} className="prose live" onClick={click} />
      <EmbeddedFiles textRef={host} html={drawing} refs={surroundings.context.refs} />
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = '';
          view.current?.focus();
          if (view.current) insertFiles(view.current, files);
        }}
      />
      {dialog === 'spelling' && <SpellingDialog onClose={() => endDialog()} />}
      {dialog === 'list' && <ListDialog onInsert={endDialog} onClose={() => endDialog()} />}
    </>
  );
}
