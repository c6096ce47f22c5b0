import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { DEFAULT_TOP } from '../../api/checks.js';
import { packagePath } from '../../base/package-path.js';
import { addAnswerCommands } from './answers.js';
import { addDashboardCommand } from './dashboard.js';
import { addHarvestCommands } from './harvest.js';
import { chunkBytes, command, count, type Done, dataCommand, day, oneOf, threads } from './parts.js';
import { groupByTask } from './tasks.js';

const examples = {
  init: 'init logs/ezp202403.log',
  ingest: 'ingest logs/ --config carrel.yaml',
  query: 'query "SELECT * FROM database_usage ORDER BY downloads DESC"',
  status: 'status --json',
  explain: 'explain https://www.jstor.org/stable/pdf/1234567.pdf',
  discover: 'discover --yaml > my-catalog.yaml',
  rebuild: 'rebuild --from 2024-01-01',
  report: 'report --out report.html',
  dashboard: 'dashboard --out dashboard.html',
  forget: 'forget --user u1042 --dry-run',
};

/** Each command's code is loaded only when it runs, so that none pays for another's libraries. */
export function makeProgram(done: Done): Command {
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const program = new Command('carrel')
    .description("Turns a library's access logs into usage tables, on this machine or in AWS.")
    .version(version)
    .exitOverride()
    .addHelpText(
      'after',
      `\nExamples:\n${Object.values(examples)
        .map((example) => `  carrel ${example}\n`)
        .join('')}`,
    );

  command(
    program,
    'init <log>',
    'look at a log, and write carrel.yaml (or the file of --config)',
    examples.init,
  ).action(async (path, options) => done(await (await import('../commands/init/init.js')).initCommand(path, options)));

  dataCommand(
    program,
    'ingest <path...>',
    'read log files or folders: plain, gzip, bzip2, xz, zstd, zip or tar',
    examples.ingest,
    'ingest ezp202403.log --stack Carrel',
  )
    .option('--feed <name>', 'the feed of all these files (default: the one that their first folder names)')
    .addOption(
      new Option('--chunk-bytes <n>', 'how much of a log to scan at a time').argParser(chunkBytes).conflicts('stack'),
    )
    .addOption(threads())
    .option('--again', "reread known files under today's settings, replacing what they gave")
    .action(async (paths, options) =>
      done(await (await import('../commands/ingest.js')).ingestCommand(paths, options)),
    );

  dataCommand(program, 'query <sql>', 'run SQL on the tables and views', examples.query)
    .addOption(oneOf('--format <format>', 'how to print the rows', 'table', 'csv', 'json'))
    .action(async (sql, options) => done(await (await import('../commands/query.js')).queryCommand(sql, options)));

  dataCommand(program, 'status', 'show each file, and what became of the lines', examples.status)
    .option('--json', 'print one JSON object')
    .action(async (options) => done(await (await import('../commands/status.js')).statusCommand(options)));

  command(
    program,
    'explain <url...>',
    'show how URLs are unwrapped and tagged; - reads them from standard input',
    examples.explain,
  )
    .option('--feed <name>', 'the feed whose settings apply (default: the first)')
    .option('--lake <dir>', 'use the settings that this lake remembers')
    .option('--json', 'print one JSON object a line')
    .action(async (urls, options) =>
      done(await (await import('../commands/explain.js')).explainCommand(urls, options)),
    );

  dataCommand(program, 'discover', 'show the traffic that the catalogue does not name', examples.discover)
    .option('--from <day>', 'the first day to look at', day)
    .option('--to <day>', 'the last day to look at', day)
    .option('--top <n>', 'how many domains, databases and keys to list', count, DEFAULT_TOP)
    .option('--yaml', 'print catalogue entries, ready to edit')
    .action(async (options) => done(await (await import('../commands/discover.js')).discoverCommand(options)));

  dataCommand(
    program,
    'rebuild',
    "apply today's catalogue, duplicates and sessions to stored days, and mend their tables",
    examples.rebuild,
  )
    .addOption(threads())
    .option('--from <day>', 'the first day to rebuild', day)
    .option('--to <day>', 'the last day to rebuild', day)
    .action(async (options) => done(await (await import('../commands/rebuild.js')).rebuildCommand(options)));

  dataCommand(
    program,
    'retry',
    "read failed files again, and redrive a stack's dead letters",
    'retry --config carrel.yaml',
  ).action(async (options) => done(await (await import('../commands/retry.js')).retryCommand(options)));

  dataCommand(program, 'forget', "erase a user's lines, a file, or old days, for good", examples.forget)
    .option('--user <name>', "a user's name, or an address, as the log has it")
    .option('--file <name>', 'a file, as carrel status names it')
    .option('--before <day>', 'the first day to keep', day)
    .option('--dry-run', 'say what would be erased, and change nothing')
    .action(async (options) => done(await (await import('../commands/forget.js')).forgetCommand(options)));

  dataCommand(
    program,
    'resolve',
    'look up the titles of what was read at Crossref, which learns their DOIs',
    'resolve --mailto library@example.edu',
  )
    .requiredOption('--mailto <address>', 'an e-mail address at which Crossref can reach you')
    .option('--from <day>', 'the first day whose items to look up', day)
    .option('--limit <n>', 'the most DOIs and PIIs to look up', count)
    .option('--api <url>', "the API's address (default: https://api.crossref.org)")
    .action(async (options) => done(await (await import('../commands/resolve.js')).resolveCommand(options)));

  dataCommand(
    program,
    'sushi <vendors.yaml>',
    "fetch the COUNTER reports that are missing from the vendors' servers, and load them",
    'sushi vendors.yaml --check',
    'sushi vendors.yaml --from 2024-01',
  )
    .option('--from <month>', 'the first month (default: the first that each vendor lists, or must keep)')
    .option('--to <month>', 'the last month (default: the last that is over)')
    .option('--check', "try each vendor's credentials, and store nothing")
    .action(async (path, options) => done(await (await import('../commands/sushi.js')).sushiCommand(path, options)));

  addAnswerCommands(program, done);
  addDashboardCommand(program, done);
  addHarvestCommands(program, done);

  dataCommand(
    program,
    'doctor',
    'check a lake or a deployed stack, without adding data',
    'doctor',
    'doctor --stack Carrel',
  ).action(async (options) => done(await (await import('../commands/doctor.js')).doctorCommand(options)));

  groupByTask(program);
  return program;
}
