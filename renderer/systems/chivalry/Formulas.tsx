import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  combinationOf,
  costOf,
  type Formula,
  formulaFaults,
  type Mage,
  spellsIn,
} from '#shared/rules/systems/chivalry/mage.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { addRow } from '#renderer/ui/sheet/Rows.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { partOf, type SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { AddSpell } from './AddSpell.tsx';

const TRIGGERS = [
  { value: 'now', label: 'At once' },
  { value: 'hold', label: 'Held until wanted' },
  { value: 'when', label: 'On a condition' },
];

interface Props {
  id: number;
  sheet: SheetEditor<Mage>;
}

function FormulaCard({ id, sheet, formulaId }: Props & { formulaId: string }): ReactNode {
  const mage = sheet.data;
  const formula = partOf<Formula>(sheet, 'formulas', formulaId);
  const parts = partOf<Formula['parts']>(formula, 'parts');
  const { name, trigger, paid } = formula.data;
  const combined = combinationOf(mage, formula.data);
  const cost = costOf(spellsIn(mage, formula.data));
  const deed = { actorId: id, given: { formula: formulaId }, of: name };
  return (
    <Card
      title={`Formula: ${name}`}
      tools={
        <>
          {trigger !== 'now' && paid < cost.value && (
            <DeedButton deed="chivalry.prepareFormula" {...deed}>
              Put in Fatigue
            </DeedButton>
          )}
          {combined && (
            <DeedButton deed="chivalry.castFormula" {...deed}>
              Discharge
            </DeedButton>
          )}
          <IconButton
            label={`Remove ${name}`}
            icon={IconX}
            onClick={() => formula.set([], undefined)}
          />
        </>
      }
    >
      <Fields
        sheet={formula}
        of="the formula"
        narrow
        labels={{
          name: { label: 'Name', wide: true },
          trigger: { label: 'Trigger', options: TRIGGERS, wide: true },
          paid: (trigger !== 'now' || paid > 0) && 'FP put in',
          armed: trigger === 'when' && 'Armed',
          condition: trigger === 'when' && { label: 'Condition', fullWidth: true },
        }}
      />
      <div className="row wrap">
        {inOrder(parts.data).map(([partId, { spellId }], index) => (
          <span key={partId} className="row formula-part">
            {mage.spells[spellId]?.name ?? 'A lost spell'}
            <IconButton
              label={`Take spell ${index + 1} out of ${name}`}
              icon={IconX}
              onClick={() => parts.set([partId], undefined)}
            />
          </span>
        ))}
        <AddSpell
          label="Stack a spell"
          mage={mage}
          onPick={(spellId) => addRow(parts, { spellId })}
        />
        {!combined && <span className="muted">The first spell decides the Method.</span>}
      </div>
      {combined && <FigureTiles figures={[combined.modifier, cost, combined.castAs]} />}
      <Warnings label={`Faults of ${name}`} items={formulaFaults(mage, formula.data)} />
    </Card>
  );
}

export function Formulas({ id, sheet }: Props): ReactNode {
  const list = partOf<Mage['formulas']>(sheet, 'formulas');
  return (
    <>
      {inOrder(list.data).map(([formulaId]) => (
        <FormulaCard key={formulaId} id={id} sheet={sheet} formulaId={formulaId} />
      ))}
      {Object.keys(sheet.data.spells).length > 0 && (
        <div className="card row">
          <span className="grow muted">A formula sets off several spells with one trigger.</span>
          <Button variant="default" onClick={() => void addRow(list, { name: 'New formula' })}>
            Add a formula
          </Button>
        </div>
      )}
    </>
  );
}
