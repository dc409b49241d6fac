// Makes sure that the browser tests have a Chromium: one on PATH, Debian's for root, or Playwright's.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

// The headless shell comes first: the whole browser spends a second of each test on drawing its own toolbars.
const BROWSERS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

export function findBrowser(): string | undefined {
  const onPath = BROWSERS.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find(
    (path): path is string => !!path && existsSync(path),
  );
}

function install(): void {
  // Ubuntu's package of that name is only a pointer to a snap.
  const debianRoot =
    process.getuid?.() === 0 &&
    existsSync('/etc/debian_version') &&
    !existsSync('/etc/lsb-release');
  const command = debianRoot
    ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell'
    : 'playwright install chromium';
  console.log(`No browser found; running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (import.meta.main && !findBrowser()) {
  install();
  if (!findBrowser()) {
    console.error('No browser could be installed. Put Chromium or Chrome on PATH and try again.');
    process.exit(1);
  }
}
