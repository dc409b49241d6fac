import { IconLock, IconLockOpen } from '@tabler/icons-react';
import { xor } from 'es-toolkit';
import type { ReactNode } from 'react';
import { levelOf } from '#shared/rules/systems/sicarius/sheets/character.ts';
import { type Npc, type Part, PARTS } from '#shared/rules/systems/sicarius/generator/generate.ts';
import { PRIMARY_STATS } from '#shared/rules/systems/sicarius/charts/stats.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';

function describe({ name, age, sheet, spells }: Npc): Record<Part, string> {
  const skills = Object.keys(sheet.skills).map((skill) => `${skill} ${levelOf(sheet, skill)}`);
  const gear = Object.values(sheet.gear ?? {}).filter((row) => typeof row === 'string');
  return {
    name,
    origin: `${[sheet.species, sheet.background].join(' ').trim()}, ${age}`,
    stats: PRIMARY_STATS.map((stat) => `${stat}\u00A0${sheet.stats[stat]}`).join(' '),
    skills: [
      skills.join(', '),
      gear.length > 0 && `Gear: ${gear.join(', ')}`,
      spells.length > 0 && `Spells: ${spells.join(', ')}`,
    ]
      .filter(Boolean)
      .join('. '),
  };
}

export function NpcRow({
  npc,
  locked,
  onLock,
}: {
  npc: Npc;
  locked: Part[];
  onLock(parts: Part[]): void;
}): ReactNode {
  const texts = describe(npc);
  const whole = locked.length === PARTS.length;
  return (
    <tr>
      <td>
        <IconButton
          label={`Lock all of ${npc.name}`}
          icon={whole ? IconLock : IconLockOpen}
          pressed={whole}
          onClick={() => onLock(whole ? [] : [...PARTS])}
        />
      </td>
      {PARTS.map((part) => {
        const Glyph = locked.includes(part) ? IconLock : IconLockOpen;
        return (
          <td key={part} className={part === 'name' ? undefined : 'small'}>
            <button
              type="button"
              className="plain part"
              title={`Lock the ${part}`}
              aria-pressed={locked.includes(part)}
              onClick={() => onLock(xor(locked, [part]))}
            >
              <Glyph size={13} />
              {texts[part]}
            </button>
          </td>
        );
      })}
    </tr>
  );
}
