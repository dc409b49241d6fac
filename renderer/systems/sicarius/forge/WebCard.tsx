import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { characterSheet } from '#shared/rules/systems/sicarius/sheets/character.ts';
import {
  HELD_LINK,
  heldChance,
  hungSpellRank,
  idleState,
  makerFrom,
  webCosts,
  webWarnings,
  withMakerNamed,
} from '#shared/rules/systems/sicarius/item/forge.ts';
import type { ItemSheet, Web } from '#shared/rules/systems/sicarius/sheets/item.ts';
import { webInWords } from '#shared/rules/systems/sicarius/item/words.ts';
import { call } from '#renderer/core/connection.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { complain } from '#renderer/core/writes.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Labelled, Tile, Warnings } from '#renderer/ui/layout.tsx';
import { partOf, type SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { SpellDesign } from '../spells/SpellDesign.tsx';
import { useNames } from '#renderer/features/world/index.ts';
import { Makers } from './Makers.tsx';
import { Tuning } from './Tuning.tsx';
import { WebLife } from './WebLife.tsx';
import { WebDesign } from './WebDesign.tsx';
import { mapValues } from 'es-toolkit';
import { spellSheet } from '#shared/rules/systems/sicarius/sheets/spell.ts';
import { FieldCells, SheetField } from '#renderer/ui/sheet/SheetField.tsx';
import { holderAmong } from '#shared/rules/world/holding.ts';

function Rank({ part, web }: { part: SheetEditor<Web>; web: Web }): ReactNode {
  const charts = useCharts();

  async function chooseMaker(id: number): Promise<void> {
    const { name, sheets } = await call('entry.get', { id });
    const maker = makerFrom(id, name, characterSheet.parse(sheets.sicarius ?? {}), charts);
    // The patch merges, so what the last maker had and this one lacks is cleared by name.
    await part.set([], { maker: { ...maker, SP: maker.SP ?? null }, HSR: null });
  }
  const caption = (
    <>
      Or type the rank (<abbr title="Hung Spell Rank">HSR</abbr>)
    </>
  );
  return (
    <div className="form">
      <Labelled label="Maker" wide>
        <EntryPicker
          label="Maker"
          kinds={CHARACTERS}
          shown={web.maker?.name ?? 'Unknown'}
          none={{ label: 'Unknown', onPick: () => part.set(['maker'], undefined) }}
          onPick={(id) => chooseMaker(id).catch(complain)}
        />
      </Labelled>
      <FieldCells sheet={part} labels={{ HSR: { label: 'HSR', caption } }} />
    </div>
  );
}

async function copySpell(part: SheetEditor<Web>, spellId: number): Promise<void> {
  const { name, sheets } = await call('entry.get', { id: spellId });
  const design = spellSheet.parse(sheets.sicarius ?? {});
  // The patch merges, so what this Web has and the spell lacks is cleared by name.
  const cleared = (record = {}): object => mapValues(record, () => null);
  await part.set([], {
    use: null,
    skill: null,
    ...design,
    name,
    spellId,
    effects: { ...cleared(part.data.effects), ...design.effects },
    foundation: { ...cleared(part.data.foundation), ...design.foundation },
  });
}

interface Props {
  id: string;
  web: Web;
  sheet: SheetEditor<ItemSheet>;
  entry: Entry;
}

export function WebCard({ id, web: stored, sheet, entry }: Props): ReactNode {
  const web = withMakerNamed(stored, useNames([stored.maker?.id])[0]);
  const charts = useCharts();
  const { CL, SDM, PCM, pow, spellPow } = webCosts(web, charts);
  const chance = heldChance(web, sheet.data, { charts, level: entry.realm?.level ?? null });
  const idle = idleState(web, sheet.data, charts);
  const part = partOf<Web>(sheet, 'webs', id);
  return (
    <section className="card stack" style={{ gap: 8 }} aria-label={`Web: ${web.name}`}>
      <header className="row">
        <div className="grow">
          <SheetField
            sheet={part}
            name="name"
            label="Name of the spell"
            className="quiet"
            style={{ marginLeft: -9, font: '600 16px var(--serif)' }}
          />
        </div>
        <IconButton
          label={`Remove the Web ${web.name}`}
          icon={IconX}
          onClick={() => part.set([], undefined)}
        />
      </header>
      <p>{webInWords(web, charts)}</p>
      <div className="tiles">
        <Tile label="Power to make" note="POW">
          <FigureValue figure={pow} />
        </Tile>
        <Tile label="Maker’s rank" note="HSR">
          <FigureValue figure={hungSpellRank(web)} />
        </Tile>
        {idle ? (
          <Tile label="Cannot fire">
            <span className="small">{idle}</span>
          </Tile>
        ) : (
          <Tile label="Chance here" note={chance ? `at Link ${HELD_LINK}` : 'needs a maker'}>
            <FigureValue figure={chance} />
          </Tile>
        )}
      </div>
      <p className="muted">
        The spell’s level (CL) of <FigureValue figure={CL} /> × its size (SDM) of{' '}
        <FigureValue figure={SDM} /> makes <FigureValue figure={spellPow} /> POW.{' '}
        {PCM && (
          <>
            The kind of Web multiplies that by <FigureValue figure={PCM} /> (PCM).
          </>
        )}
      </p>
      <Warnings
        label="Where the Web departs from the book"
        items={webWarnings(web, sheet.data, charts, holderAmong(entry.path)?.id)}
      />
      <WebLife itemId={entry.id} id={id} part={web} sheet={sheet} />
      <Tuning item={entry} webId={id} part={part} />
      <div className="row">
        <h3 className="grow">The spell</h3>
        <EntryPicker
          label="Copy a spell of the campaign"
          kinds={['spell']}
          onPick={(spellId) => copySpell(part, spellId).catch(complain)}
        />
      </div>
      <SpellDesign sheet={part} />
      <SheetField
        sheet={part}
        name="description"
        label="What the spell does"
        placeholder="What the spell does"
      />
      <WebDesign sheet={part} hasMultiWeb={sheet.data.multi !== undefined} />
      <Rank part={part} web={web} />
      <Makers itemId={entry.id} webId={id} underWay={!!web.making} />
    </section>
  );
}
