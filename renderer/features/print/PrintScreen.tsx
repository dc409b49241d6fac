import { Button, NativeSelect, SegmentedControl } from '@mantine/core';
import { IconFileTypePdf, IconPrinter } from '@tabler/icons-react';
import { useIsFetching } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { type PaperSize, paperSize } from '#shared/contract/app.ts';
import { type DocumentId, DOCUMENTS } from '#shared/features/print/documents.ts';
import { desktop } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { Paper } from './Paper.tsx';
import { type PrintChoices, choicesAt, printPath } from './paths.ts';
import { Subjects } from './Subjects.tsx';

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE'];
const localPaper = (): PaperSize =>
  LETTER_REGIONS.includes(new Intl.Locale(navigator.language).region ?? '') ? 'Letter' : 'A4';

const VERSIONS = [
  { value: 'full', label: 'Game master’s' },
  { value: 'players', label: 'Players’' },
];

const picturesLoaded = (): Promise<unknown> =>
  Promise.allSettled([...document.images].map((image) => image.decode()));

function PrintButtons({ title }: { title: string | undefined }): ReactNode {
  const loading = useIsFetching({ queryKey: ['tile'] }) > 0;
  const disabled = title === undefined || loading;
  return (
    <div className="row">
      <Button
        className="grow"
        leftSection={<IconPrinter size={15} />}
        disabled={disabled}
        onClick={() => void picturesLoaded().then(() => window.print())}
      >
        {desktop ? 'Print…' : 'Print or save as PDF…'}
      </Button>
      {desktop && (
        <Button
          leftSection={<IconFileTypePdf size={15} />}
          disabled={disabled}
          onClick={() =>
            void picturesLoaded()
              .then(() => desktop?.savePdf(title ?? ''))
              .catch(complain)
          }
        >
          Save as PDF…
        </Button>
      )}
    </div>
  );
}

export function PrintScreen(): ReactNode {
  const [location, navigate] = useLocation();
  const choices = choicesAt(location);
  const { document, forPlayers = false } = choices;
  const size = useRead('app.state', {}).data?.paper ?? localPaper();
  const likely = useRead('print.gather', { document }, { enabled: !choices.ids }).data;
  const ids = choices.ids ?? likely;
  const { data, error } = useRead(
    forPlayers ? 'players.document' : 'print.document',
    { document, ids: ids ?? [] },
    { enabled: Boolean(ids?.length) },
  );
  // A failed read leaves the last answer behind, which may show what has been hidden since.
  const content = error ? undefined : data;

  const change = (changes: Partial<PrintChoices>): void =>
    navigate(printPath({ ...choices, ...changes }), { replace: true });
  const choose = (next: DocumentId): void =>
    change({
      document: next,
      ids: DOCUMENTS[next].kinds === DOCUMENTS[document].kinds ? choices.ids : undefined,
    });

  return (
    <>
      <div className="print-choices stack">
        <h1>Print</h1>
        <NativeSelect
          label="Document"
          data={Object.entries(DOCUMENTS).map(([value, { title }]) => ({ value, label: title }))}
          value={document}
          onChange={({ target }) => choose(target.value as DocumentId)}
        />
        <SegmentedControl
          aria-label="Version"
          data={VERSIONS}
          value={forPlayers ? 'players' : 'full'}
          onChange={(version) => change({ forPlayers: version === 'players' })}
        />
        <SegmentedControl
          aria-label="Paper"
          data={paperSize.options}
          value={size}
          onChange={(paper) => void act('app.prefer', { paper })}
        />
        <PrintButtons title={content?.title} />
        <Subjects
          document={document}
          ids={ids ?? []}
          forPlayers={forPlayers}
          onChange={(next) => change({ ids: next })}
        />
      </div>
      <section className="print-desk" aria-label="Document preview" tabIndex={0}>
        {content && <Paper content={content} size={size} forPlayers={forPlayers} />}
        {ids?.length === 0 && (
          <Empty
            title="Nothing to print yet"
            text="Choose what goes into the document, on the left."
          />
        )}
        {error && <Empty title="Nothing to print" text={error.message} />}
      </section>
    </>
  );
}
