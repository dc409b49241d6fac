import { memo, type ReactNode, useMemo } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { capWarnings } from '#shared/rules/systems/sicarius/character/caps.ts';
import { Character } from '#shared/rules/systems/sicarius/character/character.ts';
import { characterSheetType } from '#shared/rules/systems/sicarius/sheetTypes/character.ts';
import {
  characterSheet,
  type CharacterSheet,
} from '#shared/rules/systems/sicarius/sheets/character.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { Warnings } from '#renderer/ui/layout.tsx';
import { type SheetEditor, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { Background } from './Background.tsx';
import { Condition } from './Condition.tsx';
import { FillIn } from './FillIn.tsx';
import type { SheetProps } from '../characterProps.ts';
import { Skills } from './Skills.tsx';
import { SecondaryStats, Stats } from './Stats.tsx';
import { FighterCard } from '../fighting/FighterCard.tsx';
import { Bloodlines } from '../play/Bloodlines.tsx';
import { InForce } from '../play/InForce.tsx';
import { Links } from '../play/Links.tsx';
import { Routine } from '../play/Routine.tsx';
import { KnownSpells } from '../spells/KnownSpells.tsx';

type Props = Pick<Entry, 'id' | 'realm' | 'origin'> & {
  sheet: SheetEditor<CharacterSheet>;
  bornAt: number | undefined;
};

/** Memoised, so that typing in the notes does not draw the sheet again. */
const Sheet = memo(function Sheet({ id, sheet, realm, origin, bornAt }: Props): ReactNode {
  const charts = useCharts();
  const level = realm?.level ?? null;
  const props = useMemo((): SheetProps => {
    const figures = characterSheetType.figures?.(sheet.data, { charts, level }) ?? {};
    return {
      id,
      sheet,
      charts,
      character: new Character(sheet.data, charts),
      derived: (key) => ({ figure: figures[key], override: sheet.bind('overrides', key) }),
    };
  }, [id, sheet, charts, level]);

  return (
    <>
      <FillIn {...props} />
      <Condition {...props} />
      <InForce sheet={sheet} />
      <KnownSpells {...props} />
      <div className="pair">
        <Stats {...props} />
        <SecondaryStats {...props} />
      </div>
      <Background {...props} origin={origin} bornAt={bornAt} />
      <Warnings
        label="Where the sheet departs from the book"
        items={capWarnings(sheet.data, charts)}
      />
      <FighterCard {...props} />
      <Skills {...props} realm={realm} />
      <Routine {...props} />
      <div className="pair">
        <Links {...props} />
        <Bloodlines {...props} />
      </div>
    </>
  );
});

export function CharacterSection({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, 'sicarius', characterSheet);
  return (
    <Sheet
      id={entry.id}
      sheet={sheet}
      realm={entry.realm}
      origin={entry.origin}
      bornAt={entry.details.bornAt}
    />
  );
}
