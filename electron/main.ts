import { enableCompileCache } from 'node:module';
import { app, dialog } from 'electron';
import { attempt } from 'es-toolkit';
import { messageOf } from '#shared/refusal.ts';
import { attendToGameMaster } from './desktop/ipc.ts';
import { installMenu } from './desktop/menu.ts';
import { playerWindowOpener } from './desktop/playerWindow.ts';
import { APP_ID, campaignInArguments, outsideArchive } from './desktop/policy.ts';
import { registerScheme, serveRenderer } from './desktop/protocol.ts';
import { hardenSession, hardenWindows } from './desktop/security.ts';
import { bindSharpToItsOwnGlib } from './desktop/sharpOnLinux.ts';
import { flushEdits, openWindow } from './desktop/window.ts';
import { gameMasterChannel, playerChannel } from './host/channels.ts';
import { Core } from './host/core.ts';
import { WORKER_FILE } from './host/layout.ts';

function start(): void {
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  // Windows may keep it in OneDrive, and Linux under a translated name. The core cannot ask.
  attempt(() => (process.env.ARBITER_DOCUMENTS ??= app.getPath('documents')));
  // The core's threads read this. A packaged app has no launcher to set it.
  process.env.NODE_COMPILE_CACHE ??= enableCompileCache().directory ?? '';
  const core = new Core(outsideArchive(WORKER_FILE));
  registerScheme();
  hardenWindows();

  // Not awaited at the top level: Electron is not ready until this module has finished loading.
  const shown = app.whenReady().then(() => {
    hardenSession();
    const players = playerChannel(core);
    const gameMaster = gameMasterChannel(core, () => openPlayerScreen());
    serveRenderer({ gameMaster, players });
    const window = openWindow();
    const openPlayerScreen = playerWindowOpener(window, players);
    attendToGameMaster(window, gameMaster);
    installMenu(window);
    // While the page loads. Without sharp's binaries, only maps and thumbnails are lost.
    if (process.platform === 'linux')
      attempt(() => bindSharpToItsOwnGlib(outsideArchive(WORKER_FILE)));
    return window;
  });

  const openCampaign = async (file: string | undefined): Promise<void> => {
    const window = await shown;
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    if (!file || !(await flushEdits(window))) return;
    await core
      .open(file)
      .catch((error: unknown) => dialog.showErrorBox('Arbiter cannot open this', messageOf(error)));
  };

  app.on(
    'second-instance',
    (_event, _argv, _folder, data) => void openCampaign((data as { file?: string }).file),
  );
  app.on('open-file', (event, file) => {
    event.preventDefault();
    void openCampaign(file);
  });
  // Not `window-all-closed`, which is not emitted when the user chooses Quit.
  app.on('will-quit', (event) => {
    event.preventDefault();
    void core.stop().finally(() => app.exit());
  });
  if (launchFile) void openCampaign(launchFile);
}

function refuseToStart(): void {
  dialog.showErrorBox(
    'Arbiter does not run without its sandbox',
    'This system denies the sandbox to an AppImage. Install the deb package instead.',
  );
  app.exit(1);
}

const launchFile = campaignInArguments(process.argv, process.defaultApp, process.cwd());

// The AppImage's launcher adds this switch unasked. On Linux, no box shows until Electron is ready.
if (process.env.APPIMAGE && process.argv.includes('--no-sandbox'))
  void app.whenReady().then(refuseToStart);
// Chromium reorders a second instance's arguments, so the file travels beside them.
else if (app.requestSingleInstanceLock({ file: launchFile })) start();
else app.quit();
