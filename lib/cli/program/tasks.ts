import type { Command } from 'commander';

/** The commands by what they are for, in the order of `--help` and of docs/commands.md. */
const tasks: Readonly<Record<string, readonly string[]>> = {
  'Read logs': ['init', 'ingest', 'status'],
  'Add what the library knows': ['load', 'sushi', 'resolve', 'harvest', 'terms'],
  'Get answers': ['report', 'dashboard', 'query', 'export'],
  'Check and improve the counts': ['explain', 'discover', 'rebuild'],
  'Protect readers and accounts': ['forget', 'investigate'],
  'Keep it running': ['doctor', 'retry'],
};

/** Has `--help` list the program's commands under their tasks. */
export function groupByTask(program: Command): void {
  const places = Object.entries(tasks).flatMap(([task, names]) => names.map((name) => ({ task, name })));
  const placeOf = (command: Command): number => places.findIndex(({ name }) => name === command.name());
  for (const command of program.commands) command.helpGroup(`${places[placeOf(command)]?.task ?? 'Others'}:`);
  // Commander lists groups and commands in the order of this array.
  (program.commands as Command[]).sort((a, b) => placeOf(a) - placeOf(b));
  program.commandsGroup('Keep it running:').helpCommand('help [command]', "show a command's flags, with examples");
}
