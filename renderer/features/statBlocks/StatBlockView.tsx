import { partition } from 'es-toolkit';
import type { CSSProperties, ReactNode } from 'react';
import { isVital, type Section, type Stat } from '#shared/rules/statBlock.ts';
import { PoolBar } from '#renderer/ui/PoolBar.tsx';
import { changePool } from './changePool.ts';
import { type Live, ParagraphLine, RowLine, Score, StatLine } from './lines.tsx';
import './statBlock.css';

function Titled({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

const LONGEST_BESIDE_ANOTHER = 20;

/** How many stand in a row if all rows are to be about as full. */
const evenly = (count: number, most: number): number => Math.ceil(count / Math.ceil(count / most));

/** A few long lines wrap in their column. With many, each line gets the whole width. */
function needsWidth(stats: Stat[]): boolean {
  const long = stats.filter(
    ({ label, value }) =>
      label.length + (typeof value === 'string' ? value.length : 0) > LONGEST_BESIDE_ANOTHER,
  );
  return long.length >= stats.length / 5;
}

function Values({
  section: { title, values, scores, minor },
  live,
}: {
  section: Extract<Section, { values: unknown }>;
  live?: Live;
}): ReactNode {
  const stats = values.filter(
    ({ value, roll }) => value !== undefined || (live && roll && !scores),
  );
  if (scores) {
    const across = { '--wide': evenly(stats.length, 6), '--narrow': evenly(stats.length, 4) };
    return (
      <div className="scores" role="group" aria-label={title} style={across as CSSProperties}>
        {stats.map((stat, index) => (
          <Score key={index} stat={stat} live={live} />
        ))}
      </div>
    );
  }
  return (
    <Titled title={title}>
      <div className={minor ? 'minor' : needsWidth(stats) ? 'stats long' : 'stats'}>
        {stats.map((stat, index) => (
          <StatLine key={index} stat={stat} live={live} />
        ))}
      </div>
    </Titled>
  );
}

function SectionView({ section, live }: { section: Section; live?: Live }): ReactNode {
  const { title } = section;
  const sheet = live?.sheet;
  if ('pools' in section)
    return (
      <div className="pools">
        {section.pools.map((pool) => (
          <PoolBar
            key={pool.label}
            pool={pool}
            owner={sheet?.bind(...pool.spentAt).key ?? title}
            onChange={sheet && ((change) => changePool(live.id, sheet, pool, change))}
          />
        ))}
      </div>
    );
  if ('chips' in section)
    return (
      <ul className="bare chips" aria-label={title}>
        {section.chips.map(({ text, bad }, index) => (
          <li key={index} data-bad={bad || undefined}>
            {text}
          </li>
        ))}
      </ul>
    );
  if ('text' in section)
    return (
      <p>
        <b>{title}</b> {section.text}
      </p>
    );
  if ('paragraphs' in section)
    return (
      <Titled title={title}>
        {section.paragraphs.map((paragraph, index) => (
          <ParagraphLine key={index} paragraph={paragraph} live={live} />
        ))}
      </Titled>
    );
  if ('rows' in section)
    return (
      <Titled title={title}>
        {section.rows.map((row, index) => (
          <RowLine key={index} columns={section.columns} row={row} live={live} />
        ))}
      </Titled>
    );
  return <Values section={section} live={live} />;
}

interface Props {
  name: string;
  /** The rule system whose terms its captions use. */
  system?: string;
  sections: Section[];
  /** Left out, the block is only read: nothing in it rolls or changes. */
  live?: Live;
  tools?: ReactNode;
  /** Only the pools and conditions show until it is opened. */
  folded?: boolean;
}

export function StatBlockView({ name, system, sections, live, tools, folded }: Props): ReactNode {
  const [minor, main] = partition(sections, (section) =>
    folded ? !isVital(section) : 'minor' in section && !!section.minor,
  );
  const draw = (section: Section, index: number): ReactNode => (
    <SectionView key={`${section.title} ${index}`} section={section} live={live} />
  );
  return (
    <section className="stat-block" data-system={system} aria-label={`${name} stat block`}>
      <header>
        <h2>{name}</h2>
        {tools}
      </header>
      {main.map(draw)}
      {minor.length > 0 && (
        <details>
          <summary>
            {folded
              ? 'The whole sheet, which rolls and fights use'
              : minor.map(({ title }) => title).join(' · ')}
          </summary>
          {minor.map(draw)}
        </details>
      )}
    </section>
  );
}
