import { type ReactNode, useState } from 'react';
import { choiceField, type Field } from '#shared/rules/form/field.ts';
import { COMPONENT_NAMES } from '#shared/rules/systems/sicarius/charts/components.ts';
import { LIBRARY_ITEMS } from '#shared/rules/systems/sicarius/library/items.ts';
import { LIBRARY_SPELLS } from '#shared/rules/systems/sicarius/library/spells.ts';
import { componentsOf } from '#shared/rules/systems/sicarius/sheets/spell.ts';
import { fold } from '#shared/text/fold.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { FormFields } from '#renderer/ui/form/Form.tsx';
import { Finds, itemFind, spellFind } from './Finds.tsx';

const FILTERS: Field[] = [
  { key: 'text', type: 'text', label: 'Find', hint: 'A name or a word', optional: true },
  { ...choiceField('component', 'Component', COMPONENT_NAMES), optional: true, hint: 'Any' },
];

export function Catalogue({ of }: { of: 'Spells' | 'Items' }): ReactNode {
  const charts = useCharts();
  const [filter, setFilter] = useState({ text: '', component: '' });
  const all =
    of === 'Spells'
      ? LIBRARY_SPELLS.map((spell) => spellFind(spell, charts))
      : LIBRARY_ITEMS.map((item) => itemFind(item, charts, null));
  const finds = all.filter(
    ({ draft, design, does }) =>
      fold(`${draft.name} ${draft.body} ${does}`).includes(fold(filter.text.trim())) &&
      componentsOf(design).some((component) => !filter.component || component === filter.component),
  );
  return (
    <Finds finds={finds}>
      <FormFields
        fields={FILTERS}
        typed={filter}
        onChange={(typed) => setFilter(typed as typeof filter)}
      />
    </Finds>
  );
}
