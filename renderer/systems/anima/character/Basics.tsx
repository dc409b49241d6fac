import type { ReactNode } from 'react';
import {
  lifePoints,
  multiplesCost,
  socialInitiative,
  socialLp,
} from '#shared/rules/systems/anima/character/body.ts';
import {
  CHARACTERISTICS,
  type CharacterSheet,
  NUMBERS,
} from '#shared/rules/systems/anima/character/sheet.ts';
import { keysOf } from '#shared/values.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { useNow } from '#renderer/core/reads.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles, Pool } from '#renderer/ui/sheet/tiles.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { statLabels } from '../labels.ts';
import type { SheetProps } from './props.ts';

const STAT_LABELS = statLabels(keysOf(CHARACTERISTICS));
const NUMBER_LABELS = Object.fromEntries(NUMBERS.map((name) => [name, name]));

export function Basics({ id, sheet, charts }: SheetProps): ReactNode {
  const { data } = sheet;
  const senseless = (data.wakesAt ?? -Infinity) - useNow();
  return (
    <>
      <Card
        title="Character"
        tools={
          <>
            {senseless > 0 && <b className="danger">Unconscious for {formatSpan(senseless)}</b>}
            <DeedButton deed="anima.treat" actorId={id}>
              Treat wounds
            </DeedButton>
          </>
        }
      >
        <FigureTiles figures={[socialInitiative(data, charts)]}>
          <Pool
            label="Life Points"
            spent={sheet.bind('wounds')}
            most={lifePoints(data, charts)}
            least={-9999}
          />
          <Pool
            label="Social LP"
            spent={sheet.bind('social', 'lost')}
            most={socialLp(data, charts)}
          />
        </FigureTiles>
        <Fields
          sheet={sheet}
          narrow
          labels={{
            class: { label: 'Class', wide: true },
            size: { label: 'Size', wide: true },
            level: 'Level',
            presence: 'Presence',
            gnosis: 'Gnosis',
            natura: 'Natura',
            extraLp: { label: 'Further LP', title: 'Life Points beyond the base of Constitution' },
            sacrificed: { label: 'Sacrificed LP', title: 'Life Points that return at 10 a day' },
          }}
        />
        <h3>Characteristics</h3>
        <Fields
          sheet={partOf<CharacterSheet['stats']>(sheet, 'stats')}
          narrow
          of="Anima"
          labels={STAT_LABELS}
        />
      </Card>
      <Card title="Other scores">
        <p className="muted">Work these out with the core book, before traits.</p>
        <Fields sheet={partOf<Record<string, number>>(sheet, 'numbers')} labels={NUMBER_LABELS} />
      </Card>
      <Card title="In a debate">
        <Fields
          sheet={partOf<CharacterSheet['social']>(sheet, 'social')}
          labels={{
            multiples: 'Social LP multiples',
            regeneration: 'Regained a day',
            extremeRounds: {
              label: 'Extreme rounds today',
              title: 'Rounds spent Unmoving or Zealous',
            },
          }}
        />
        {data.social.multiples > 0 && <FigureTiles figures={[multiplesCost(data)]} />}
      </Card>
    </>
  );
}
