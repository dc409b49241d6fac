import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PowSource as Source } from '#shared/rules/systems/sicarius/sheets/playFields.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf, type SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { RemainderField } from '../RemainderField.tsx';

interface Props {
  sheet: SheetEditor<{ source?: Source }>;
}

export function MakeSource({ sheet }: Props): ReactNode {
  if (sheet.data.source) return null;
  return (
    <Button variant="default" onClick={() => void sheet.set(['source'], {})}>
      Make it a POW source
    </Button>
  );
}

export function PowSource({ sheet }: Props): ReactNode {
  const { source } = sheet.data;
  if (!source) return null;
  return (
    <Card
      title="POW source"
      tools={
        <IconButton
          label="Remove the POW source"
          icon={IconX}
          onClick={() => sheet.set(['source'], undefined)}
        />
      }
    >
      <Fields
        sheet={partOf<Source>(sheet, 'source')}
        labels={{ size: 'Holds at most', perDay: 'Returns each day' }}
      >
        <RemainderField
          label="POW in it"
          spent={sheet.bind('source', 'spent')}
          most={source.size}
        />
      </Fields>
    </Card>
  );
}
