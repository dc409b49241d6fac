import { Fragment, type ReactNode } from 'react';
import type { StillText } from '../../shared/contract/players.ts';
import type { Look, Profile } from '../../shared/contract/print.ts';
import { Picture } from '../ui/pictures.tsx';
import { StillProse } from '../stage/still/StillProse.tsx';
import { Prose } from '../writing/Prose.tsx';
import { FullBlock, RunningBlock } from './Blocks.tsx';
import './profile.css';

interface BodyProps {
  profile: Profile;
  /** With boxes and tables, where a compact one has running lines. */
  full?: boolean;
  /** On a screen, where links lead somewhere and figures open. */
  live?: boolean;
}

export function ProfileBody({ profile, full, live }: BodyProps): ReactNode {
  const { facts, fields, sheets, body } = profile;
  const prose = (text: StillText): ReactNode =>
    live ? text.markdown && <Prose text={text.markdown} /> : <StillProse text={text} />;
  const numbers = sheets.map(({ system, blocks }) => (
    <Fragment key={system}>
      {sheets.length > 1 && <p className="system">{system}</p>}
      {blocks.map((block, index) =>
        full ? (
          <FullBlock key={index} block={block} />
        ) : (
          <RunningBlock key={index} block={block} live={live} />
        ),
      )}
    </Fragment>
  ));
  return (
    <>
      {!full && prose(body)}
      {fields.map(({ name, value }, index) => (
        <div key={index} className="run-in">
          <b>{name}</b> {prose(value)}
        </div>
      ))}
      {facts.map(({ label, value }) => (
        <RunningBlock key={label} block={{ title: label, text: value }} />
      ))}
      {numbers}
      {full && prose(body)}
    </>
  );
}

export function ProfileView({
  profile,
  look,
}: {
  profile: Profile;
  look: Look | 'head';
}): ReactNode {
  const { name, subtitle, picture } = profile;
  const Heading = look === 'head' || look === 'page' ? 'h2' : 'h3';
  return (
    <div className="profile" data-look={look}>
      {picture && <Picture hash={picture} alt={`Picture of ${name}`} />}
      <div className="heading">
        <Heading>{name}</Heading>
        <p className="subtitle">{subtitle}</p>
      </div>
      <ProfileBody profile={profile} full={look === 'page'} />
    </div>
  );
}
