/** How far a long call has come. */
export interface Progress {
  /** From 0 to 1. */
  readonly share: number;
  /** What is being worked on, such as `reading ezp202403.log`. */
  readonly label: string;
}

/** Which lake to open, and where its news goes. */
export interface LakeOptions {
  /**
   * The folder of a local lake. The first `ingest` or `load` makes it.
   * @default './lake'
   */
  readonly lake?: string;
  /** The name of a deployed stack, in place of `lake`. Credentials and the region come from the environment. */
  readonly stack?: string;
  /**
   * The path of the config file.
   * @default ./carrel.yaml, or the config that the lake remembers
   */
  readonly config?: string;
  onProgress?(progress: Progress): void;
  /** Is given each warning that the command line would print, as a sentence. */
  onWarning?(message: string): void;
}

export const DEFAULT_LAKE = './lake';

export type Warn = (message: string) => void;

/** The callbacks of `LakeOptions`, made safe to call when they were left out. */
export interface Listener {
  readonly warn: Warn;
  progress(share: number, label: string): void;
}

export function listenerOf({ onWarning, onProgress }: LakeOptions): Listener {
  return {
    warn: (message) => onWarning?.(message),
    progress: (share, label) => onProgress?.({ share: Math.min(1, Math.max(0, share || 0)), label }),
  };
}
