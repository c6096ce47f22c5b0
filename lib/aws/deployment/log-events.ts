/** The messages in the functions' logs that alarms count. */
export const logEvents = {
  fileFailed: 'File failed',
  stillFailed: 'Files still failed',
  newLog: 'New log received',
} as const;
