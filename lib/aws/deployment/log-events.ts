/** The messages in the functions' logs that alarms count. */
export const logEvents = {
  fileFailed: 'File failed',
  stillFailed: 'Files still failed',
  accountFlagged: 'Account passed a limit',
  newLog: 'New log received',
} as const;
