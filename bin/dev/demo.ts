// npm run demo: the sample logs, from ingest to the report and the dashboard.
import { spawnSync } from 'node:child_process';
import { sampleLoads } from './samples/loads.js';

const steps: string[][] = [
  ['ingest', 'sample-logs/logs', '--config', 'sample-logs/carrel.yaml'],
  ...sampleLoads(),
  [
    'query',
    'SELECT month, database_name, searches, views, downloads, visitors FROM database_usage ORDER BY month, downloads DESC',
  ],
  [
    'query',
    "SELECT title, uses, price, round(loan_cost) AS estimated_loan_cost, advice FROM title_value WHERE subscription = 'Sample Collection' ORDER BY uses DESC, title",
  ],
  ['report', '--out', 'demo-report.html'],
  ['dashboard', '--out', 'demo-dashboard.html'],
];

for (const step of steps) {
  const args = [...step, '--lake', 'demo-lake'];
  console.log(`\n$ carrel ${args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ')}`);
  const { status } = spawnSync(process.execPath, ['dist/carrel.js', ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
