/** What it takes to read an upload once more. */
export interface UploadRecord {
  /** Its key, or its path below the folder that was given. */
  readonly name: string;
  /** Where its bytes are, in the form that `RawLogs.open` takes. */
  readonly source: string;
  readonly bytes: number;
  /** The feed to read it into. By default that is the one that its first folder names. */
  readonly feed?: string;
  /** Read it under today's settings even if its content is known. */
  readonly again?: boolean;
}

export function recordOf({ name, source, bytes, feed, again }: UploadRecord): UploadRecord {
  return { name, source, bytes, feed, again };
}
