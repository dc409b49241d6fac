import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { whyNotRelease } from '#shared/rules/systems/sicarius/item/release.ts';
import { isEmptyCell } from '#shared/rules/systems/sicarius/deeds/webRelease.ts';
import {
  isFinished,
  type ItemSheet,
  type MultiWeb,
  type Web,
} from '#shared/rules/systems/sicarius/sheets/item.ts';
import {
  MULTI,
  worksUnderWay,
  type WorkUnderWay,
} from '#shared/rules/systems/sicarius/item/works.ts';
import { SOURCE_KINDS } from '#shared/rules/systems/sicarius/play/powSources.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { useNames } from '#renderer/features/world/index.ts';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

interface Props {
  itemId: number;
  /** The key of a Web, or `MULTI`. */
  id: string;
  part: Web | MultiWeb;
  sheet: SheetEditor<ItemSheet>;
}

function Investment({
  work,
  onChange,
}: {
  work: WorkUnderWay;
  onChange(key: 'makerId' | 'sourceId', id?: number): unknown;
}): ReactNode {
  const { invested, makerId, sourceId } = work.making;
  const names = useNames([makerId, sourceId]);
  const [maker, source] = [makerId, sourceId].map((id) => names.find((named) => named.id === id));
  return (
    <>
      <Progress
        aria-label={`Investment in ${work.name}`}
        value={(100 * invested) / (work.pow.value || 1)}
      />
      <p>
        {work.name} holds <b>{formatNumber(invested)}</b> of <FigureValue figure={work.pow} /> POW.
      </p>
      <div className="row wrap">
        <span className="muted">Made by</span>
        <div style={{ width: 180 }}>
          <EntryPicker
            label="Made by"
            kinds={CHARACTERS}
            shown={maker?.name ?? 'Nobody'}
            onPick={(id) => onChange('makerId', id)}
          />
        </div>
        <span className="muted">Fed each morning by</span>
        <div style={{ width: 180 }}>
          <EntryPicker
            label="POW source"
            kinds={SOURCE_KINDS}
            shown={source?.name ?? 'No source'}
            none={{ label: 'No source', onPick: () => onChange('sourceId') }}
            onPick={(id) => onChange('sourceId', id)}
          />
        </div>
      </div>
    </>
  );
}

/** Where a Web or a Multi-Web stands between design and ruin, and what can be done with it next. */
export function WebLife({ itemId, id, part, sheet }: Props): ReactNode {
  const path = id === MULTI ? ['multi'] : ['webs', id];
  const web = sheet.data.webs[id];
  const charts = useCharts();
  const work = worksUnderWay(sheet.data, charts).find(({ key }) => key === id);
  const name = web?.name ?? 'the Multi-Web';
  const button = (label: string, deed: string, question = 'work', obstacle?: string): ReactNode => (
    <DeedButton
      deed={`sicarius.${deed}`}
      actorId={itemId}
      given={{ [question]: id }}
      of={name}
      obstacle={obstacle}
    >
      {label}
    </DeedButton>
  );
  return (
    <div className="stack web-life">
      <div className="row wrap">
        <select
          className="input"
          style={{ width: 150 }}
          aria-label={`State of ${name}`}
          value={work ? 'making' : (part.state ?? '')}
          onChange={({ target }) =>
            void sheet.set(path, { state: target.value || null, making: null })
          }
        >
          <option value="designed">Only designed</option>
          {work && <option value="making">Being made</option>}
          <option value="">Finished</option>
          <option value="lost">Lost</option>
        </select>
        <span className="grow" />
        {web &&
          isFinished(web) &&
          button('Release', 'release', 'web', whyNotRelease(charts, sheet.data, web))}
        {web && isEmptyCell(web) && button('Recharge', 'recharge', 'web')}
        {work && (work.needs > 0 ? button('Invest', 'invest') : button('Complete', 'complete'))}
        {!work &&
          !(web?.type === 'multi' && isFinished(web)) &&
          button('Make it by the rules', 'form')}
      </div>
      {work && (
        <Investment
          work={work}
          onChange={(key, chosen) => sheet.set([...path, 'making', key], chosen)}
        />
      )}
    </div>
  );
}
