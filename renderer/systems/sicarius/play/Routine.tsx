import type { ReactNode } from 'react';
import { trainedSkills } from '#shared/rules/systems/sicarius/character/character.ts';
import {
  type Routine as Days,
  USUAL_SLEEP,
} from '#shared/rules/systems/sicarius/sheets/playFields.ts';
import { STAT_OPTIONS } from '#shared/rules/systems/sicarius/charts/stats.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Card, Labelled } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { useNames } from '#renderer/features/world/index.ts';
import { FieldCells, Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import type { SheetProps } from '../characterProps.ts';

const REGIMENS = [
  { value: 'labour', label: 'Hard labour (LD)' },
  { value: 'study', label: 'Occult study (PD)' },
];

export function Routine({ id, sheet }: SheetProps): ReactNode {
  const { routine = {}, earned = {}, spells = {} } = sheet.data;
  const [item] = useNames([routine.itemId]);
  const learning = useNames(Object.keys(spells).filter((spellId) => spells[spellId]?.toLearn));
  const studies = learning.map((spell) => ({ value: String(spell.id), label: spell.name }));
  const days = partOf<Days>(sheet, 'routine');
  const waiting = Object.keys(earned).filter((key) => earned[key]);
  const investIn = (itemId?: number): unknown => sheet.set(['routine', 'itemId'], itemId);
  return (
    <Card
      title="Daily routine"
      tools={<span className="muted small">Followed as the clock advances</span>}
    >
      <Fields
        sheet={days}
        labels={{
          sleep: { label: 'Hours of sleep', placeholder: String(USUAL_SLEEP) },
          trains: { label: 'Trains', options: STAT_OPTIONS },
          alsoTrains: { label: 'Also trains', options: STAT_OPTIONS },
          practises: { label: 'Practises', options: trainedSkills(sheet.data).sort() },
          regimen: { label: 'Regimen', options: REGIMENS },
          pow: { label: 'POW for a day’s work', placeholder: 'all they can spare' },
        }}
      >
        <Labelled label="Invests in">
          <EntryPicker
            label="Invests in"
            kinds={['item']}
            shown={item?.name ?? 'Nothing'}
            none={{ label: 'Nothing', onPick: () => investIn() }}
            onPick={investIn}
          />
        </Labelled>
        <FieldCells
          sheet={days}
          labels={{
            spellId: studies.length > 0 && {
              label: 'Studies',
              options: studies,
              placeholder: 'Nothing',
            },
          }}
        />
      </Fields>
      {waiting.length > 0 && (
        <div className="row">
          <span className="grow muted">Increase rolls earned this week: {waiting.join(', ')}</span>
          <DeedButton deed="sicarius.increase" actorId={id}>
            Roll them now
          </DeedButton>
        </div>
      )}
    </Card>
  );
}
