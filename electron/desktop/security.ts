import { app, session, shell } from 'electron';
import { mayNavigate, mayOpenOutside, reachesNetwork } from './policy.ts';

function openOutside(url: string): void {
  if (mayOpenOutside(url)) void shell.openExternal(url);
}

export function hardenWindows(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      if (mayNavigate(contents.getURL(), event.url)) return;
      event.preventDefault();
      openOutside(event.url);
    });
    contents.setWindowOpenHandler(({ url }) => {
      openOutside(url);
      return { action: 'deny' };
    });
  });
}

export function hardenSession(): void {
  const { defaultSession } = session;
  // A video's own button asks for the full screen.
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(permission === 'fullscreen'),
  );
  defaultSession.setPermissionCheckHandler((_contents, permission) => permission === 'fullscreen');
  // The spellchecker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: reachesNetwork(url) }),
  );
}
