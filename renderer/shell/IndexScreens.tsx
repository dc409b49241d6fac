import { SegmentedControl, useMantineColorScheme } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Destination } from '#renderer/core/feature.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useScreens, useSlot } from '#renderer/core/useFeatures.ts';
import { act } from '#renderer/core/writes.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { CampaignFields } from './CampaignSettings.tsx';
import { screensUnder } from './destinations.ts';
import { COLOUR_SCHEMES } from './actions.ts';

/** A card for each screen and tool of a destination, which says what it is for. */
function Index({ of }: { of: Destination }): ReactNode {
  const screens = screensUnder(useScreens(), of).filter(({ about }) => about);
  const tools = useSlot('tools').filter(({ under }) => under === of);
  return (
    <ul className="index bare">
      {[...screens, ...tools].map((item) => (
        <li key={item.title} className="card">
          <item.icon size={22} stroke={1.5} />
          {'path' in item ? (
            <Link href={item.path}>{item.title}</Link>
          ) : (
            <button type="button" className="plain" onClick={() => void item.run()}>
              {item.title}
            </button>
          )}
          <p className="muted">{item.about}</p>
        </li>
      ))}
    </ul>
  );
}

export function ToolsScreen(): ReactNode {
  return (
    <div className="screen narrow">
      <h1>Tools</h1>
      <Index of="tools" />
    </div>
  );
}

export function SettingsScreen(): ReactNode {
  const { data: campaign } = useRead('campaign.get', {});
  const { colorScheme } = useMantineColorScheme();
  return (
    <div className="screen narrow">
      <h1>Settings</h1>
      <Index of="settings" />
      <div className="settings">
        <Card title="Name and date">{campaign && <CampaignFields campaign={campaign} />}</Card>
        <Card title="Colours">
          <SegmentedControl
            aria-label="Colours"
            value={colorScheme}
            data={COLOUR_SCHEMES.map(([value, label]) => ({ value, label }))}
            onChange={(colours) => void act('app.prefer', { colours })}
          />
          <p className="muted small">This holds for every campaign on this computer.</p>
        </Card>
      </div>
    </div>
  );
}
