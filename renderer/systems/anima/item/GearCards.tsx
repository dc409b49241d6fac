import type { ReactNode } from 'react';
import { materialChart } from '#shared/rules/systems/anima/charts/basics.ts';
import { PERKS } from '#shared/rules/systems/anima/gear/exo.ts';
import {
  demonFigures,
  demonWarnings,
  exoFigures,
  exoWarnings,
  forgingFigures,
  fullQuality,
} from '#shared/rules/systems/anima/item/gear.ts';
import type { Demonic, Exo, ItemSheet } from '#shared/rules/systems/anima/item/sheet.ts';
import { formatSigned } from '#shared/text/numbers.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { useCharts, useNow } from '#renderer/core/reads.ts';
import { Tile, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Rows } from '#renderer/ui/sheet/Rows.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { PartCard } from '#renderer/ui/sheet/Part.tsx';
import { type PartProps, useHolderSheet } from './props.ts';

export function ForgingCard({ entry: { id }, sheet }: PartProps): ReactNode {
  const charts = useCharts();
  const part = partOf<NonNullable<ItemSheet['forging']>>(sheet, 'forging');
  return (
    <PartCard
      title="Forging"
      part={part}
      tools={
        <>
          <DeedButton deed="anima.prepare" actorId={id}>
            Prepare the material
          </DeedButton>
          <DeedButton deed="anima.forge" actorId={id}>
            Forge
          </DeedButton>
        </>
      }
    >
      <FigureTiles figures={Object.values(forgingFigures(part.data, charts))} />
      <Fields
        sheet={part}
        labels={{
          material: { label: 'Material', options: charts.rows(materialChart) },
          dc: 'Forging DC',
          prepared: { label: 'Rungs gained in preparing', placeholder: 'Not prepared' },
        }}
      />
    </PartCard>
  );
}

export function DemonCards({ entry: { id }, sheet }: PartProps): ReactNode {
  const part = partOf<Demonic>(sheet, 'demonic');
  const { wp, ...others } = demonFigures(part.data);
  return (
    <>
      <PartCard
        title="Demon"
        part={part}
        tools={
          <>
            <DeedButton deed="anima.struggle" actorId={id}>
              Contest of wills
            </DeedButton>
            <DeedButton deed="anima.feed" actorId={id}>
              Drink a soul
            </DeedButton>
          </>
        }
      >
        <FigureTiles
          figures={[...Object.values(others), part.data.startingWp !== undefined && wp]}
        />
        <Warnings label="Where the demon departs from the book" items={demonWarnings(sheet.data)} />
        <Fields
          sheet={part}
          labels={{
            startingWp: { label: 'Starting Willpower', placeholder: 'Rolled when needed' },
            soulDp: 'DP from souls',
            hold: 'Last contest',
          }}
        />
      </PartCard>
      <Rows<Demonic['powers'][string]>
        title="Powers of the demon"
        noun="demonic power"
        list={partOf(part, 'powers')}
        blank={{ name: 'New power' }}
        empty="It spends its DP on creature powers, or on Life Point multiples at 10 each. They serve a wielder who has mastered it."
        columns={[
          { key: 'name', label: 'Name' },
          { key: 'dp', label: 'DP', title: 'Development Points' },
          { key: 'gnosis', label: 'Gnosis' },
        ]}
      />
    </>
  );
}

export function ExoCard({ entry, sheet }: PartProps): ReactNode {
  const part = partOf<Exo>(sheet, 'exo');
  const [exo, owner, now] = [part.data, useHolderSheet(entry), useNow()];
  const deeds =
    exo.boundAt === undefined
      ? { bind: 'Bind it' }
      : { manifest: 'Call or dismiss', damage: 'Damage or break' };
  const mending =
    exo.mendsAt !== undefined &&
    `${exo.broken ? 'reforms' : '+5'} in ${formatSpan(Math.max(0, exo.mendsAt - now))}`;
  return (
    <PartCard
      title="Exo-Equip"
      part={part}
      tools={Object.entries(deeds).map(([deed, label]) => (
        <DeedButton key={deed} deed={`anima.${deed}`} actorId={entry.id}>
          {label}
        </DeedButton>
      ))}
    >
      <FigureTiles figures={Object.values(exoFigures(exo))}>
        <Tile label="Quality now" note={mending}>
          {exo.broken ? 'Broken' : formatSigned(fullQuality(sheet.data, exo) - exo.lostQuality)}
        </Tile>
      </FigureTiles>
      <Warnings
        label="Where the Exo-Equip departs from the book"
        items={owner ? exoWarnings(exo, owner.level) : []}
      />
      <Fields
        sheet={part}
        labels={{
          fusion: 'Fusion',
          kind: 'Weapon or armour',
          boundAt: { label: 'Bound at level', placeholder: 'Not bound' },
          fusedSets: (exo.fusion === 'Arcane' || exo.fusedSets > 0) && 'Sets fused into quality',
        }}
      />
      <h3>Times each perk is taken</h3>
      <Fields
        sheet={partOf<Exo['perks']>(part, 'perks')}
        labels={Object.fromEntries(
          PERKS[exo.kind].map((label) => [label, { label, placeholder: '0' }]),
        )}
      />
    </PartCard>
  );
}
