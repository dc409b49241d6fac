import { Kbd } from '@mantine/core';
import { groupBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { type ShortcutName, SHORTCUTS } from '../../shared/contract/shortcuts.ts';
import { desktop } from '../core/connection.ts';
import { keyLabels } from '../ui/shortcuts.tsx';

export function ShortcutList(): ReactNode {
  const names = (Object.keys(SHORTCUTS) as ShortcutName[]).filter(
    (name) => desktop || !SHORTCUTS[name].desktopOnly,
  );
  return (
    <div className="shortcuts">
      {Object.entries(groupBy(names, (name) => SHORTCUTS[name].where)).map(([where, group]) => (
        <section key={where}>
          <h3>{where}</h3>
          <dl>
            {group.map((name) => (
              <div key={name} className="row">
                <dt className="grow">{SHORTCUTS[name].does}</dt>
                {keyLabels(name).map((keys) => (
                  <dd key={keys}>
                    <Kbd>{keys}</Kbd>
                  </dd>
                ))}
              </div>
            ))}
          </dl>
        </section>
      ))}
      <p className="muted">
        Tab moves between controls, and the arrow keys within one, such as a map, a month or a
        progress clock. Escape closes a dialog, or puts back a refused value. Shift with a click
        opens a link at the side, or ticks a run of rows.
      </p>
    </div>
  );
}
