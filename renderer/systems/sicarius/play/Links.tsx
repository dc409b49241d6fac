import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { link } from '#shared/rules/systems/sicarius/inputs.ts';
import { LINKED_KINDS } from '#shared/rules/systems/sicarius/play/links.ts';
import { numberCodec } from '#renderer/ui/codecs.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { NumberField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { useNames } from '#renderer/features/world/index.ts';
import type { SheetProps } from '../characterProps.ts';

const FIRST_LINK = 25;

export function Links({ id, sheet }: SheetProps): ReactNode {
  const { links = {} } = sheet.data;
  const others = useNames(Object.keys(links));
  return (
    <Card
      title="Occult Links"
      tools={
        <EntryPicker
          label="Add a Link"
          kinds={LINKED_KINDS}
          except={id}
          onPick={(other) => sheet.set(['links', String(other)], links[other] ?? FIRST_LINK)}
        />
      }
    >
      {others.length === 0 && <p className="muted">None beyond what nearness and kinship give.</p>}
      {others.map((other) => (
        <div key={other.id} className="row">
          <span className="grow">
            <EntryLink entry={other} />
          </span>
          <NumberField
            label={`Link to ${other.name}`}
            binding={sheet.bind<number>('links', String(other.id))}
            codec={numberCodec(link)}
            style={{ width: 52 }}
          />
          <IconButton
            label={`Remove the Link to ${other.name}`}
            icon={IconX}
            onClick={() => sheet.set(['links', String(other.id)], undefined)}
          />
        </div>
      ))}
    </Card>
  );
}
