// The two ways in which the builder draws a list of a definition.
import { Button } from '@mantine/core';
import { IconAlertTriangle, IconChevronRight, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { idFrom } from '#shared/ownSystems/newIds.ts';
import { complain } from '#renderer/core/writes.ts';
import { AddBox } from '#renderer/ui/AddBox.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { OrderButtons } from '#renderer/ui/OrderButtons.tsx';
import type { Part } from './part.ts';

export function MistakeMark({ part }: { part: Part<unknown> }): ReactNode {
  if (part.mistakes.length === 0) return null;
  return <IconAlertTriangle className="danger" size={14} role="img" aria-label="has a mistake" />;
}

interface ToolsProps {
  name: string;
  item: Part<unknown>;
  count: number;
  /** How many the list must keep. */
  fewest?: number;
}

export function ItemTools({ name, item, count, fewest = 0 }: ToolsProps): ReactNode {
  const place = item.path.at(-1);
  return (
    <span className="on-touch">
      <OrderButtons
        name={name}
        isFirst={place === 0}
        isLast={place === count - 1}
        onMove={(by) => item.move(by)}
      />
      <IconButton
        label={`Remove ${name}`}
        icon={IconX}
        disabled={count <= fewest}
        onClick={() => item.remove()}
      />
    </span>
  );
}

type Named = { id: string } & ({ label: string } | { title: string });

interface ItemsProps<Item> extends Pick<ToolsProps, 'fewest'> {
  noun: string;
  list: Part<Item[]>;
  /** The ids that a new one must avoid, besides those in the list. */
  taken?: string[];
  /** A new one, as it is written in a file. */
  create(id: string, label: string): object;
  /** What stands beside its name while it is closed. */
  summary?(item: Item): ReactNode;
  onOpen?(id: string): void;
  children(item: Part<Item>): ReactNode;
}

/** Named things, of which one is open at a time, over the box that adds one. */
export function Items<Item extends Named>(props: ItemsProps<Item>): ReactNode {
  const { noun, list, taken = [], fewest } = props;
  const [open, setOpen] = useState<string>();
  function show(id: string): void {
    setOpen(id);
    props.onOpen?.(id);
  }
  async function add(label: string): Promise<void> {
    const id = idFrom(label, [...taken, ...list.value.map((item) => item.id)]);
    await list.add(props.create(id, label));
    show(id);
  }
  return (
    <div className="items">
      {list.items().map((item) => {
        const value: Named = item.value;
        const [name, isOpen] = ['label' in value ? value.label : value.title, open === value.id];
        return (
          <div
            key={value.id}
            className="item"
            role="group"
            aria-label={name}
            data-open={isOpen || undefined}
          >
            <div className="row touchable">
              <button
                type="button"
                className="plain row grow opener"
                aria-expanded={isOpen}
                data-repeats
                onClick={() => (isOpen ? setOpen(undefined) : show(value.id))}
              >
                <IconChevronRight size={14} aria-hidden />
                <b className="clipped">{name}</b>
                <span className="muted small clipped grow">{props.summary?.(item.value)}</span>
                <MistakeMark part={item} />
              </button>
              <ItemTools name={name} item={item} count={list.value.length} fewest={fewest} />
            </div>
            {isOpen && <div className="stack inside">{props.children(item)}</div>}
          </div>
        );
      })}
      <AddBox noun={noun} entryId={list.key} onAdd={add} />
    </div>
  );
}

interface LinesProps<Item> {
  noun: string;
  list: Part<Item[]>;
  /** What a new line starts as. Undefined while there is nothing that a line could be about. */
  blank: object | undefined;
  children(item: Part<Item>): ReactNode;
}

/** Small things with no name, each with its controls in view. */
export function Lines<Item>({ noun, list, blank, children }: LinesProps<Item>): ReactNode {
  return (
    <div className="stack tight">
      {list.items().map((item, place) => (
        <div
          key={place}
          className="line-of-settings touchable"
          role="group"
          aria-label={`${noun} ${place + 1}`}
        >
          <div className="stack grow">{children(item)}</div>
          <ItemTools name={`${noun} ${place + 1}`} item={item} count={list.value.length} />
        </div>
      ))}
      {blank && (
        <div>
          <Button
            variant="subtle"
            size="compact-sm"
            onClick={() => void list.add(blank).catch(complain)}
          >
            Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
          </Button>
        </div>
      )}
    </div>
  );
}
