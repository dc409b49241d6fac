import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '#shared/refusal.ts';
import { toFailure } from '#electron/core/file/failures.ts';
import { printable } from './text.ts';

// Each command loads only what it needs, which keeps start-up short.
const files = (): Promise<typeof import('./files.ts')> => import('./files.ts');
const transfer = (): Promise<typeof import('./transfer.ts')> => import('./transfer.ts');
const backups = (): Promise<typeof import('./backups.ts')> => import('./backups.ts');
const systems = (): Promise<typeof import('./systems.ts')> => import('./systems.ts');
const hosts = (): Promise<typeof import('./hosts.ts')> => import('./hosts.ts');

const program = new Command('arbiter')
  .description('An offline campaign manager for tabletop game masters.')
  .version(manifest.version)
  .argument('[file]', 'a campaign to open in the app')
  .usage('[file] | <command> …')
  .action(async (file) => {
    if (program.args.length > 1)
      throw new Refusal(`There is no command named "${file}"; "arbiter --help" lists them.`);
    await (await hosts()).openApp(file);
  });

program
  .command('serve')
  .description('serve the app to a browser on this computer; the first line printed is its address')
  .argument('[file]', 'the campaign')
  .option('--port <number>', 'the port to listen on', '0')
  .action(async (file, options) => {
    await (await hosts()).serveApp(file, options.port);
  });

program
  .command('new')
  .description('make a campaign; never overwrites')
  .argument('<file>')
  .option('--sample', 'fill it with the sample campaign')
  .action(async (file, options) => (await files()).newCampaign(file, options));

program
  .command('import')
  .description(
    'add a Markdown vault, a roster, a Universal VTT map, or an export from Foundry, Kanka or Arbiter',
  )
  .argument('<file>', 'the campaign')
  .argument('<source>', 'a file, a folder or a zip; its format is recognised')
  .option('--dry-run', 'report without changing anything')
  .option('--json', 'print the report as JSON')
  .addOption(
    new Option(
      '--existing <what>',
      'for entries imported before: leave them, update what you have not edited, replace your edits too, or add copies',
    )
      .choices(['keep', 'update', 'replace', 'copy'])
      .default('keep'),
  )
  .option('--merge', 'merge each new entry into the one entry here that has its name and kind')
  .option('--same-source', 'count it as the source imported before that it is most like')
  .option('--no-same-source', 'count it as a source of its own')
  .option('--encoding <name>', 'for text that is not Unicode, such as windows-1252')
  .action(async (file, source, options) => (await transfer()).importSource(file, source, options));

program
  .command('export')
  .description('write the campaign, or chosen entries, in another format')
  .argument('<file>', 'the campaign')
  .argument('<out>', 'a file for json and csv; a new or empty folder for markdown and html')
  .addOption(
    new Option('--format <format>', 'may be left out when <out> ends in .json or .csv').choices([
      'json',
      'markdown',
      'csv',
      'html',
    ]),
  )
  .option('--players', 'only what has been revealed to players')
  .option('--entries <ids>', 'only these and what they hold, such as 3,17; as json, a pack')
  .action(async (file, out, options) => (await transfer()).exportCampaign(file, out, options));

program
  .command('search')
  .description('find entries by name, alias or text, best first')
  .argument('<file>')
  .argument('<text>')
  .option('--json', 'print [{id, name, kind}]')
  .option('--limit <number>', 'the most entries to print', '50')
  .action(async (file, text, options) => (await files()).search(file, text, options));

program
  .command('check')
  .description("check a campaign's integrity and indexes; exits 0 when it is sound")
  .argument('<file>')
  .option('--repair', 'rebuild stale indexes')
  .action(async (file, options) => (await import('./check.ts')).check(file, options));

program
  .command('backup')
  .description('make a verified backup in the folder beside the campaign')
  .argument('<file>')
  .action(async (file) => (await backups()).backup(file));

program
  .command('backups')
  .description("list a campaign's backups, newest first")
  .argument('<file>')
  .option('--json', 'print [{name, at, occasion, bytes, contents}]')
  .action(async (file, options) => (await backups()).list(file, options));

program
  .command('restore')
  .description('put a backup in the place of a campaign, after keeping what is there')
  .argument('<file>')
  .argument('[backup]', 'its name; the latest good one unless given')
  .option('--without-lost', 'go on if pictures are lost, and show a red cross in their place')
  .action(async (file, name, options) => (await backups()).restore(file, options, name));

program
  .command('load-system')
  .description('add a rule system from its JSON file')
  .argument('<file>', 'the campaign')
  .argument('<source>', "the system's file")
  .option('--replace', 'put it in the place of the system here that has its id')
  .action(async (file, source, options) => (await systems()).loadSystem(file, source, options));

program
  .command('export-system')
  .description("print the JSON file of one of a campaign's own rule systems")
  .argument('<file>', 'the campaign')
  .argument('<id>', "the system's id")
  .action(async (file, id) => (await systems()).exportSystem(file, id));

program
  .command('calc')
  .description('run a rule; with no arguments, read {rule, given} lines from standard input')
  .argument('[rule]')
  .argument('[json]', "the rule's input")
  .option('--list', 'list the rules and their inputs')
  .action(async (rule, json, options) => (await import('./calc.ts')).calc(rule, json, options));

program
  .command('call')
  .description('run any command of the contract and print its result as JSON')
  .argument('<file>')
  .argument('<command>')
  .argument('[json]', "the command's input", '{}')
  .action(async (file, command, json) => (await files()).call(file, command, json));

// So that a misspelt command is named as one. Set earlier, it would pass to every command.
program.allowExcessArguments();

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 1),
);

program.parseAsync().catch((error: unknown) => {
  const { code, message } = toFailure(error);
  console.error(printable(message));
  // Not `exit`, which would drop output that a pipe has not taken yet.
  process.exitCode = code === 'cancelled' ? 130 : 1;
});
