import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import type { PaperSize } from '#shared/contract/app.ts';
import type { Part, PrintDocument, PrintedLine } from '#shared/features/print/commands.ts';
import { ClockFace } from '#renderer/features/plots/index.ts';
import { StaticProse } from '#renderer/features/playerScreen/index.ts';
import { ProfileView } from './ProfileView.tsx';
import { PrintedMap } from './PrintedMap.tsx';
import './paper.css';

/**
 * Margin boxes of our own, top and bottom, also keep a browser from printing the page's address,
 * which holds the game master's token. Without a background, the margins take the dark theme's.
 */
const pageRule = (size: PaperSize, forPlayers: boolean): string => `@page {
  size: ${size};
  margin: 14mm;
  font: 7.5pt 'Inter Variable', sans-serif;
  color: #555;
  background: white;
  @top-left { content: '' }
  @bottom-left { content: '${forPlayers ? '' : 'For the game master’s eyes only'}' }
  @bottom-right { content: counter(page) ' / ' counter(pages) }
}`;

function LineView({ line: { text, done, clock, lead, notes } }: { line: PrintedLine }): ReactNode {
  return (
    <li>
      {clock && <ClockFace clock={clock} size={22} />}
      {done !== undefined && <span className="box">{done && '✓'}</span>}
      <div className="grow">
        <div className={notes ? 'run-in strong' : 'run-in'}>
          {lead && <b>{lead}</b>} <StaticProse text={text} />
        </div>
        {notes && <StaticProse text={notes} />}
      </div>
    </li>
  );
}

function PartBody({ part }: { part: Part }): ReactNode {
  if (part.type === 'text') return <StaticProse text={part.text} />;
  if (part.type === 'map') return <PrintedMap map={part.map} />;
  if (part.type === 'drawing') return <div dangerouslySetInnerHTML={{ __html: part.svg }} />;
  if (part.type === 'lines')
    return (
      <ul className="printed-lines">
        {part.lines.map((line, index) => (
          <LineView key={index} line={line} />
        ))}
      </ul>
    );
  return (
    <div className={`${part.look}s`}>
      {part.profiles.map((profile) => (
        <ProfileView key={profile.id} profile={profile} look={part.look} />
      ))}
    </div>
  );
}

interface Props {
  content: PrintDocument;
  size: PaperSize;
  forPlayers: boolean;
}

function PageSetup({ content: { title }, size, forPlayers }: Props): ReactNode {
  // The title names the PDF and is stored in it. The campaign's name is not for players.
  useEffect(() => {
    const before = document.title;
    document.title = title;
    return () => void (document.title = before);
  }, [title]);
  return <style>{pageRule(size, forPlayers)}</style>;
}

/** The preview, and the only thing on the page that prints. */
export function Paper(props: Props): ReactNode {
  const { title, head, parts } = props.content;
  // The other side of a split may show the game master's version, so only the active side prints.
  const [[ownPath], [activePath]] = [useLocation(), useHashLocation()];
  const prints = ownPath === activePath;
  return (
    <article
      className={prints ? 'paper prints' : 'paper'}
      data-size={props.size}
      aria-label="Preview"
    >
      {prints && <PageSetup {...props} />}
      {head && <ProfileView profile={head} look="head" />}
      {parts.map((part, index) => {
        const heading = part.type === 'map' ? part.map.name : part.title;
        return (
          <div key={index} className="part" data-type={part.type}>
            {heading ? <h2>{heading}</h2> : <h2 className="unprinted">{title}</h2>}
            <PartBody part={part} />
          </div>
        );
      })}
    </article>
  );
}
