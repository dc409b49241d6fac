import { IconEyeOff } from '@tabler/icons-react';
import { clamp, isEqual, pick } from 'es-toolkit';
import { type Dispatch, memo, type ReactNode, useState } from 'react';
import { type Participant, USUAL_SIDES } from '#shared/features/encounters/commands.ts';
import { combatantIn, type Standing } from '#shared/rules/encounter/mode.ts';
import { sidesOf } from '#shared/rules/encounter/play.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { ChoiceField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { bindCombatant } from './bindCombatant.ts';
import { CombatantFace } from './CombatantBlock.tsx';
import { CombatantDetails } from './CombatantDetails.tsx';
import type { FightProps } from './useFight.ts';
import './encounters.css';

function Bar({ label, left, full }: Standing['pools'][number]): ReactNode {
  const share = full > 0 ? clamp(left / full, 0, 1) : 0;
  return (
    <span title={`${label}: ${formatNumber(left)} of ${formatNumber(full)}`}>
      <span className="row">
        <span className="muted grow">{label}</span>{' '}
        <span>
          {formatNumber(left)}
          <span className="full">/{formatNumber(full)}</span>
        </span>
      </span>
      <span
        className={share <= 0.25 ? 'track low' : 'track'}
        style={{ backgroundSize: `${share * 100}% 100%` }}
      />
    </span>
  );
}

interface RowProps {
  encounterId: number;
  combatant: Participant;
  standing: Omit<Standing, 'figures'>;
  sides: string[];
  isPrepared: boolean;
  isActing: boolean;
  /** What the player screen calls it, where that is not its name. */
  stranger?: string;
  /** Of the row that is open. */
  details: ReactNode;
  onOpen: Dispatch<number | undefined>;
}

/** A move draws only the rows that it has changed, and the one that is open. */
const isSame = (one: RowProps, other: RowProps): boolean =>
  !one.details && !other.details && isEqual(one, other);

const Row = memo(function Row(props: RowProps): ReactNode {
  const { encounterId, combatant, sides, isPrepared, isActing, details, onOpen } = props;
  const { id, name, side, concealed } = combatant;
  const { fate, pools, conditions, turn } = props.standing;
  return (
    <li className={fate} aria-current={isActing || undefined}>
      <CombatantFace combatant={combatant} size={34} />
      <div className="row">
        <button
          type="button"
          className="plain who"
          aria-expanded={!!details}
          onClick={() => onOpen(details ? undefined : id)}
        >
          {name}
        </button>
        <span className={`side side-${sides.indexOf(side) % 3}`}>
          {isPrepared ? (
            <ChoiceField
              label={`Side of ${name}`}
              binding={bindCombatant(encounterId, combatant, 'side')}
              options={[...sides, ...USUAL_SIDES]}
            />
          ) : (
            side
          )}
        </span>
        {concealed && (
          <IconButton
            label={`Concealed: show ${name} to players`}
            icon={IconEyeOff}
            onClick={() =>
              act('combatant.update', {
                id: encounterId,
                combatant: id,
                set: { concealed: false },
              })
            }
          />
        )}
        <span className="when muted small">{turn}</span>
      </div>
      <div className="order-bars">
        {pools.map((pool) => (
          <Bar key={pool.label} {...pool} />
        ))}
      </div>
      <div className="small conditions">
        {props.stranger && <div className="muted">“{props.stranger}” to players</div>}
        {conditions.join(' · ')}
      </div>
      {details}
    </li>
  );
}, isSame);

/** The combatants in the order in which they act. */
export function Order(props: FightProps): ReactNode {
  const { encounter, fight } = props;
  const { combatants, status, realm } = encounter;
  const [opened, setOpened] = useState<number>();
  const { data: strangers } = useRead('screen.strangers', { id: encounter.id });
  const order = status === 'prepared' ? combatants.map(({ id }) => id) : fight.order();
  const [sides, acting] = [sidesOf(combatants), status === 'running' && fight.acting()];
  // The realm is named because its level enters the chances, and it may be taken from the combatants.
  const whereabouts = realm && (
    <span className="muted">
      In <EntryLink entry={realm} />
    </span>
  );
  return (
    <Card title="Combatants" tools={whereabouts}>
      {combatants.length === 0 && (
        <p className="muted">
          Add the party, then its foes, or drag them here. Copies of one NPC make a nameless crowd,
          and leave that NPC unharmed.
        </p>
      )}
      <ol className="bare order" aria-label="Turn order">
        {order.map((id) => {
          const combatant = combatantIn(combatants, id);
          return (
            <Row
              key={id}
              {...{ combatant, sides }}
              encounterId={encounter.id}
              standing={pick(fight.standing(id), ['fate', 'pools', 'conditions', 'turn'])}
              isPrepared={status === 'prepared'}
              isActing={id === acting}
              stranger={strangers?.[id]}
              details={opened === id && <CombatantDetails {...props} combatant={combatant} />}
              onOpen={setOpened}
            />
          );
        })}
      </ol>
    </Card>
  );
}
