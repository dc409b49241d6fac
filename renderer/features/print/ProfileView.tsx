import { Fragment, type ReactNode } from 'react';
import type { StaticText } from '#shared/model/reader.ts';
import type { Look, Profile } from '#shared/features/print/commands.ts';
import { formatLevel, leaningOf } from '#shared/model/levelScale.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { Picture } from '#renderer/ui/pictures.tsx';
import { StaticProse } from '#renderer/features/playerScreen/index.ts';
import { FullBlocks, RunningBlock } from './Blocks.tsx';
import './profile.css';

const LONGEST_OPENING = 600;

/** A stat block stays compact however long its entry's notes are. */
function opening(text: StaticText): StaticText {
  const { markdown } = text;
  if (markdown.length <= LONGEST_OPENING) return text;
  // After a paragraph if one ends in time, and otherwise after a word.
  const ends = ['\n\n', ' '].map((gap) => markdown.lastIndexOf(gap, LONGEST_OPENING));
  const end = ends.find((position) => position > 0) ?? LONGEST_OPENING;
  return { ...text, markdown: `${markdown.slice(0, end)} …` };
}

interface Props {
  profile: Profile;
  look: Look | 'head';
}

function ProfileBody({ profile, look }: Props): ReactNode {
  const { facts, fields, sheets } = profile;
  const full = look === 'page';
  const isCut = look === 'block' && !sheets.some(({ isWritten }) => isWritten);
  const body = isCut ? opening(profile.body) : profile.body;
  const numbers = sheets.map(({ system, blocks }) => (
    <Fragment key={system}>
      {sheets.length > 1 && <p className="system">{system}</p>}
      {full ? (
        <FullBlocks blocks={blocks} />
      ) : (
        blocks.map((block, index) =>
          'as' in block && block.as ? (
            <FullBlocks key={index} blocks={[{ ...block, title: '' }]} />
          ) : (
            <RunningBlock key={index} block={block} />
          ),
        )
      )}
    </Fragment>
  ));
  return (
    <>
      {!full && <StaticProse text={body} />}
      {fields.map(({ name, value }, index) => (
        <div key={index} className="run-in">
          <b>{name}</b> <StaticProse text={value} />
        </div>
      ))}
      {facts.map(({ label, value }) => (
        <RunningBlock key={label} block={{ title: label, text: value }} />
      ))}
      {numbers}
      {full && <StaticProse text={body} />}
    </>
  );
}

export function ProfileView({ profile, look }: Props): ReactNode {
  const { name, kind, subtitle, picture, level } = profile;
  const Heading = look === 'head' || look === 'page' ? 'h2' : 'h3';
  return (
    <div className="profile" data-look={look}>
      <div className="masthead" data-leaning={leaningOf(level)}>
        {picture ? (
          <Picture hash={picture} alt={`Picture of ${name}`} />
        ) : (
          <Face entry={{ name, kind }} size={Heading === 'h2' ? 64 : 48} />
        )}
        <div>
          <Heading>{name}</Heading>
          <p>
            {subtitle} {level !== null && <b>{formatLevel(level)}</b>}
          </p>
        </div>
      </div>
      <ProfileBody profile={profile} look={look} />
    </div>
  );
}
