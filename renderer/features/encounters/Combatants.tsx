import { IconChevronDown, IconChevronRight, IconEyeOff } from '@tabler/icons-react';
import { clamp } from 'es-toolkit';
import { Fragment, type ReactNode } from 'react';
import { type Encounter, USUAL_SIDES } from '#shared/features/encounters/commands.ts';
import { combatantIn, type Fight, type Standing } from '#shared/rules/encounter/mode.ts';
import { sidesOf } from '#shared/rules/encounter/play.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { act } from '#renderer/core/writes.ts';
import { ChoiceField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { bindCombatant } from './bindCombatant.ts';
import { CombatantDetails } from './CombatantDetails.tsx';

function Pool({ label, left, full }: Standing['pools'][number]): ReactNode {
  const share = full > 0 ? clamp(left / full, 0, 1) : 0;
  return (
    <span className="pool" title={`${label}: ${formatNumber(left)} of ${formatNumber(full)}`}>
      <span className="row">
        <span className="muted grow">{label}</span> {formatNumber(left)}/{formatNumber(full)}
      </span>
      <span
        className={share <= 0.25 ? 'bar low' : 'bar'}
        style={{ backgroundSize: `${share * 100}% 100%` }}
      />
    </span>
  );
}

interface Props {
  encounter: Encounter;
  fight: Fight;
  opened: number | undefined;
  onOpen(id: number | undefined): void;
}

export function Combatants({ encounter, fight, opened, onOpen }: Props): ReactNode {
  const { combatants, status } = encounter;
  const sides = sidesOf(combatants);
  const order = status === 'prepared' ? combatants.map(({ id }) => id) : fight.order();
  return (
    <table className="sheet-table combatants" aria-label="Turn order">
      <thead>
        <tr>
          <th>Acts</th>
          <th>Who</th>
          <th>State</th>
        </tr>
      </thead>
      <tbody>
        {order.map((id) => {
          const combatant = combatantIn(combatants, id);
          const { fate, pools, conditions, turn } = fight.standing(id);
          const Chevron = opened === id ? IconChevronDown : IconChevronRight;
          return (
            <Fragment key={id}>
              <tr
                className={fate}
                aria-current={(status === 'running' && fight.acting() === id) || undefined}
              >
                <td className="when">{turn}</td>
                <th scope="row">
                  <span className="row wrap">
                    <button
                      type="button"
                      className="plain row who"
                      aria-expanded={opened === id}
                      onClick={() => onOpen(opened === id ? undefined : id)}
                    >
                      <Chevron size={13} />
                      {combatant.name}
                    </button>
                    <span className={`side side-${sides.indexOf(combatant.side) % 3}`}>
                      {status === 'prepared' ? (
                        <ChoiceField
                          label={`Side of ${combatant.name}`}
                          binding={bindCombatant(encounter.id, combatant, 'side')}
                          options={[...sides, ...USUAL_SIDES]}
                        />
                      ) : (
                        combatant.side
                      )}
                    </span>
                    {combatant.concealed && (
                      <IconButton
                        label={`Concealed: show ${combatant.name} to players`}
                        icon={IconEyeOff}
                        onClick={() =>
                          act('combatant.update', {
                            id: encounter.id,
                            combatant: id,
                            set: { concealed: false },
                          })
                        }
                      />
                    )}
                  </span>
                  {conditions.length > 0 && (
                    <span className="small conditions">{conditions.join(' · ')}</span>
                  )}
                </th>
                <td>
                  <span className="pools">
                    {pools.map((pool) => (
                      <Pool key={pool.label} {...pool} />
                    ))}
                  </span>
                </td>
              </tr>
              {opened === id && (
                <tr>
                  <td colSpan={3}>
                    <CombatantDetails encounter={encounter} fight={fight} combatant={combatant} />
                  </td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}
