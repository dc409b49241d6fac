// electron-builder's configuration: `npm run package` makes this system's installers in release/.
import type { Configuration } from 'electron-builder';
import { APP_ID } from '#electron/desktop/policy.ts';
import { CAMPAIGN_EXTENSION } from '#shared/contract/app.ts';

const SQLITE = 'node_modules/better-sqlite3';
/** sharp, its binaries and what it requires. */
const SHARP = ['sharp', '@img', 'detect-libc', 'semver'];

/** Every library but SQLite and sharp is in the bundles, and Electron brings its own Node. */
const filesFor = (platform: NodeJS.Platform): string[] => [
  'dist/*/**',
  'build/icon.png',
  '!dist/node/cli.cjs',
  '!node_modules/sharp/{src,install}{,/**}',
  `!node_modules/!(better-sqlite3|${SHARP.join('|')}){,/**}`,
  `!${SQLITE}/{deps,src,node_modules}{,/**}`,
  `!${SQLITE}/prebuilds/!(${platform}-\${arch}.node)`,
];

export default {
  appId: APP_ID,
  copyright: 'The Arbiter authors',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  directories: { output: 'release' },
  extraMetadata: { desktopName: `${APP_ID}.desktop` },
  publish: null,
  // better-sqlite3 and sharp ship Node-API binaries, which Electron loads as they are.
  npmRebuild: false,
  // All that the core's thread reads.
  asarUnpack: [
    'dist/node/**',
    'dist/sample/**',
    'dist/site/**',
    `${SQLITE}/**`,
    ...SHARP.map((name) => `node_modules/${name}/**`),
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
  },
  fileAssociations: {
    ext: CAMPAIGN_EXTENSION.slice(1),
    name: 'Arbiter campaign',
    description: 'Arbiter campaign',
    mimeType: 'application/x-arbiter',
    rank: 'Owner',
  },

  linux: {
    target: ['AppImage', 'deb'],
    files: filesFor('linux'),
    icon: 'icon.svg',
    category: 'Game;RolePlaying',
    synopsis: 'Campaign manager for tabletop game masters',
    maintainer: 'The Arbiter authors',
    // The name `arbiter` belongs to the command line.
    executableName: 'arbiter-desktop',
    syncDesktopName: true,
  },
  // The default toolset makes an AppImage that needs libfuse2 and always passes --no-sandbox.
  toolsets: { appimage: '1.0.3' },

  win: { target: 'nsis', files: filesFor('win32') },
  // File associations are documented to need an installation for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },

  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    files: filesFor('darwin'),
    category: 'public.app-category.role-playing-games',
    // Setting fuses breaks Electron's signature, and Apple silicon runs nothing unsigned.
    identity: '-',
    hardenedRuntime: false,
  },
} satisfies Configuration;
