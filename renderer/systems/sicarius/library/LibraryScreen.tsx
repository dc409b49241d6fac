import { Button, SegmentedControl } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { itemDraft } from '#shared/rules/systems/sicarius/library/item.ts';
import type { Web } from '#shared/rules/systems/sicarius/sheets/item.ts';
import { act } from '#renderer/core/writes.ts';
import { setBuilding } from '#renderer/features/statBlocks/index.ts';
import { entryPath } from '#renderer/ui/navigation.ts';
import { IdeaDialog } from '../forge/IdeaDialog.tsx';
import { Catalogue } from './Catalogue.tsx';
import { Treasure } from './Treasure.tsx';

const PARTS = ['Spells', 'Items', 'Treasure'] as const;

async function makeItem(web: Web, inForge: boolean): Promise<number | undefined> {
  const entries = [itemDraft({ name: web.name, about: '', web })];
  const [id] = (await act('entry.create', { entries })) ?? [];
  if (!id) return undefined;
  setBuilding(id, 'sicarius', inForge);
  navigate(entryPath(id));
  return id;
}

export function LibraryScreen(): ReactNode {
  const [part, setPart] = useState<(typeof PARTS)[number]>('Spells');
  const [hasIdea, setHasIdea] = useState(false);
  return (
    <div className="screen">
      <header className="row wrap">
        <h1 className="grow">Magic library</h1>
        <SegmentedControl aria-label="Show" data={[...PARTS]} value={part} onChange={setPart} />
        <Button onClick={() => setHasIdea(true)}>Start from an idea</Button>
      </header>
      {part === 'Treasure' ? <Treasure /> : <Catalogue of={part} />}
      {hasIdea && <IdeaDialog onMake={makeItem} onClose={() => setHasIdea(false)} />}
    </div>
  );
}
