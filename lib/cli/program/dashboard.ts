import type { Command } from 'commander';
import { type Done, dataCommand } from './parts.js';

export function addDashboardCommand(program: Command, done: Done): void {
  dataCommand(program, 'dashboard', 'write an interactive dashboard as one HTML file', 'dashboard --out dashboard.html')
    .requiredOption('--out <file>', 'the file to write')
    .action(async (options) => done(await (await import('../commands/dashboard.js')).dashboardCommand(options)));
}
