import { Kbd } from '@mantine/core';
import { groupBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { keysOf, type Shortcut, type ShortcutName, SHORTCUTS } from '#shared/contract/shortcuts.ts';
import { desktop } from '#renderer/core/connection.ts';
import { IS_MAC, keyCaps } from '#renderer/ui/shortcuts.tsx';

/** Keys that the browser, the editor or a control handles by itself. */
const CONTROL_KEYS: Shortcut[] = [
  { where: 'In notes', does: 'Follow the link, or roll the dice', keys: ['Mod Enter'] },
  { where: 'In notes', does: 'Open the link at the side', keys: ['Mod Shift Enter'] },
  { where: 'In a list', does: 'Another row', keys: ['ArrowUp', 'ArrowDown', 'PgUp', 'PgDn'] },
  { where: 'In a list', does: 'First or last row', keys: ['Home', 'End'] },
  { where: 'In a list', does: 'Tick a row, or a run of rows', keys: ['Space', 'Shift Space'] },
];

export function ShortcutList(): ReactNode {
  const shortcuts = (Object.keys(SHORTCUTS) as ShortcutName[])
    .map((name) => ({ ...SHORTCUTS[name], keys: keysOf(name, IS_MAC) }))
    .filter(({ desktopOnly }) => desktop || !desktopOnly);
  const groups = groupBy([...shortcuts, ...CONTROL_KEYS], ({ where }) => where);
  return (
    <div className="shortcuts">
      {Object.entries(groups).map(([where, group]) => (
        <section key={where}>
          <h3>{where}</h3>
          <dl>
            {group.map(({ does, keys }) => (
              <div key={does} className="row">
                <dt className="grow">{does}</dt>
                {keys.map((way) => (
                  <dd key={way}>
                    <Kbd>{keyCaps(way)}</Kbd>
                  </dd>
                ))}
              </div>
            ))}
          </dl>
        </section>
      ))}
      <p className="muted">
        Tab moves between controls, and the arrow keys within one, such as a map, a graph, a month
        or a progress clock. Plus and minus zoom a map or a graph. Escape closes a dialog, or puts
        back a refused value. Shift with Enter or a click opens a link in notes at the side.
      </p>
    </div>
  );
}
