/** The headings in `docs/runbook.md` that alarms and `carrel doctor` point to. */
export const runbook = {
  deadLetters: 'Dead letters',
  failedFile: 'A file failed',
  stuckQueue: 'A queue is stuck',
  noUploads: 'No uploads',
  account: 'An account may be stolen',
  refresh: 'The refresh failed',
  noAlerts: 'Alerts do not arrive',
  drift: 'The stack has drifted',
} as const;

export function seeRunbook(entry: keyof typeof runbook): string {
  return `See "${runbook[entry]}" in docs/runbook.md.`;
}
