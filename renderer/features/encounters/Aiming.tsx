import { Checkbox, NativeSelect } from '@mantine/core';
import { omit, round, xor } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Spot } from '#shared/features/maps/model.ts';
import type { Aim } from '#shared/rules/encounter/aim.ts';
import type { Move } from '#shared/rules/encounter/mode.ts';
import { offers } from '#shared/rules/form/field.ts';
import { MapMarker, useMap, useMapPointer } from '#renderer/features/maps/index.ts';
import { Handle } from './Handle.tsx';
import { Marks } from './Marks.tsx';
import type { MapProps } from './Tokens.tsx';
import type { MoveInHand } from './useMove.ts';

/** Turns the move in hand on a combatant, or else the first move that can be. */
export function pickTarget(inHand: MoveInHand, id: number): void {
  const tick = `target.${id}`;
  const takes = ({ fields, obstacle }: Move): boolean =>
    !obstacle &&
    fields.some(
      (field) =>
        field.key === tick ||
        (field.key === 'target' && field.type === 'choice' && offers(field.options, String(id))),
    );
  const move = [inHand.move, ...inHand.moves].find((one) => one && takes(one));
  if (!move) return;
  const answers = omit(inHand.answersFor(move), ['aim']);
  const isTicked = move.fields.some(({ key }) => key === tick);
  inHand.choose(move.id, {
    ...answers,
    ...(isTicked ? { [tick]: !answers[tick] } : { target: String(id) }),
  });
}

interface Props {
  inHand: MoveInHand;
  aim: Aim;
}

/** The line from whoever acts to where the move lands. An area is aimed by a click or by its handle. */
export function AimLayer({ map, fight: { ground }, inHand, aim }: MapProps & Props): ReactNode {
  const { to, feet, patch, obstacle } = aim;
  const { tool } = useMap();
  function aimAt(spot: Spot | undefined): void {
    if (!spot || !patch || tool) return;
    const { x, y } = ground.toFeet(spot);
    inHand.answer({ aim: `${round(x, 1)} ${round(y, 1)}` });
  }
  useMapPointer({ onPoint: aimAt });
  const from = ground.placeOf(inHand.by);
  const middle = ground.toSpot({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  return (
    <>
      <Marks map={map} line={[from, to]} area={patch?.outline} barred={!!obstacle} />
      {feet > 10 && (
        <MapMarker spot={middle}>
          <span className="fight-label" data-barred={obstacle && true}>
            {feet} ft
          </span>
        </MapMarker>
      )}
      {patch && (
        <Handle
          map={map}
          spot={ground.toSpot(to)}
          label="Aim of the area"
          className="aim-handle"
          onDrag={aimAt}
          onDrop={aimAt}
        />
      )}
    </>
  );
}

/** Whom an area catches, with the game master's last word on each. */
export function Caught({ inHand, aim }: Props): ReactNode {
  const { everyone, filled } = inHand;
  const overruled = String(filled.answers.overruled ?? '')
    .split(' ')
    .filter(Boolean)
    .map(Number);
  const overrule = (id: number): void =>
    inHand.answer({ overruled: xor(overruled, [id]).join(' ') });
  const isCaught = (id: number): boolean => aim.caught.some((one) => one.id === id);
  const listed = everyone.filter(({ id }) => isCaught(id) || overruled.includes(id));
  const others = everyone.filter((one) => !listed.includes(one));
  return (
    <div className="row wrap catches" role="group" aria-label="Caught in the area">
      <span className="muted">{aim.caught.length > 0 ? 'Catches' : 'Catches no one'}</span>
      {listed.map(({ id, name }) => (
        <Checkbox key={id} label={name} checked={isCaught(id)} onChange={() => overrule(id)} />
      ))}
      {others.length > 0 && (
        <NativeSelect
          aria-label="Also catch"
          value=""
          data={[
            { value: '', label: 'Also catch…' },
            ...others.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          onChange={({ target }) => overrule(Number(target.value))}
        />
      )}
    </div>
  );
}
