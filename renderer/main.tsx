// First, so that it connects while the rest loads.
import { ready } from './core/connection.ts';
import './core/configureZod.ts';
import '@fontsource-variable/inter';
import '@fontsource-variable/source-serif-4';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './ui/base.css';
import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { offerSystems } from '#shared/rules/loadedSystems.ts';
import { systemRegistry } from '#shared/rules/systems/registry.ts';
import { queryClient } from './core/reads.ts';
import { AllSystemViews } from './core/systems.ts';
import { AllFeatures } from './core/useFeatures.ts';
import { features } from './features/registry.ts';
import { App } from './shell/App.tsx';
import { shellFeature } from './shell/feature.ts';
import { askFirstReads } from './shell/firstReads.ts';
import { systemViews } from './systems/registry.ts';
import { cssVariables, theme } from './ui/theme.ts';

const allFeatures = [shellFeature, ...features];

offerSystems(systemRegistry);
askFirstReads(allFeatures);

const app = (
  <StrictMode>
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      defaultColorScheme="auto"
      withGlobalClasses={false}
    >
      <QueryClientProvider client={queryClient}>
        <Router hook={useHashLocation}>
          <AllFeatures value={allFeatures}>
            <AllSystemViews value={systemViews}>
              <App />
            </AllSystemViews>
          </AllFeatures>
        </Router>
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>
);

// Drawing would hold up the first reads, which the core can answer meanwhile.
void ready.then(() => createRoot(document.getElementById('root') as HTMLElement).render(app));
