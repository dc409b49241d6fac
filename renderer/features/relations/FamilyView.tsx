import { NativeSelect } from '@mantine/core';
import { range } from 'es-toolkit';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Link } from 'wouter';
import { type Family, MAX_GENERATIONS } from '#shared/features/relations/commands.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';
import { BOX, familyLayout } from './familyLayout.ts';
import { viewPath } from './paths.ts';

const GENERATIONS = range(1, MAX_GENERATIONS + 1).map(String);

function Tree({ family }: { family: Family }): ReactNode {
  const { width, height, people, lines } = useMemo(() => familyLayout(family), [family]);
  const centreId = family.people[0]?.id;
  const centre = useRef<HTMLLIElement>(null);
  useEffect(() => {
    centre.current?.scrollIntoView({ block: 'center', inline: 'center' });
  }, [people]);
  return (
    <section className="card family" aria-label="Family tree">
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden>
          {lines.map(({ path, partnered }, index) => (
            <path key={index} d={path} strokeDasharray={partnered ? undefined : '4 4'} />
          ))}
        </svg>
        <ul className="bare">
          {people.map(({ id, name, role, x, y }) => (
            <li
              key={id}
              ref={id === centreId ? centre : undefined}
              aria-current={id === centreId || undefined}
              style={{ ...BOX, left: x - BOX.width / 2, top: y - BOX.height / 2 }}
            >
              <Link className="clipped" href={viewPath('family', id)} title={`Centre on ${name}`}>
                {name}
              </Link>
              <span className="row small">
                <span className="grow clipped muted" title={role}>
                  {role}
                </span>
                <Link href={entryPath(id)} aria-label={`Open ${name}`}>
                  Open
                </Link>
              </span>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

export function FamilyView({ id }: { id: number }): ReactNode {
  const [generations, setGenerations] = useState(3);
  const { data: family, error } = useRead('relation.family', { id, generations }, { keep: true });
  if (error) return <Empty title="The family tree cannot be drawn" text={error.message} />;
  if (!family) return null;
  if (family.links.length === 0) {
    return (
      <Empty
        title="No family yet"
        text="Open this character’s page and choose parent, partner or child on its Add line."
      />
    );
  }
  return (
    <>
      <div className="row end">
        <NativeSelect
          label="Generations each way"
          data={GENERATIONS}
          value={String(generations)}
          onChange={(event) => setGenerations(Number(event.target.value))}
        />
        <p role="status" aria-label="Size of the family" className="muted small">
          {countOf(family.people.length - 1, 'relative')}.{' '}
          {family.leftOut > 0 &&
            `Left out for lack of room: ${countOf(family.leftOut, 'relative')}. `}
          Dashed lines join parents who are not partners.
        </p>
      </div>
      <Tree family={family} />
    </>
  );
}
