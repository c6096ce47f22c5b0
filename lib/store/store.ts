export interface StoredObject {
  readonly key: string;
  readonly modified: Date;
  readonly bytes: number;
  /** A bucket's ETag, in hex. It is the body's MD5, unless the object came in parts or is encrypted with a KMS key. */
  readonly md5?: string;
}

export interface Document {
  readonly body: Buffer;
  /** A version mark, like S3's ETag, that changes whenever the body does. */
  readonly tag: string;
}

/** A bucket or a folder. Keys use `/`. A reader sees an object whole or not at all. */
export interface Store {
  /** The folder's path, or the bucket's URL, such as `s3://name`. */
  readonly root: string;
  /** Reads a whole object. Returns `undefined` when there is none. */
  read(key: string): Promise<Document | undefined>;
  write(key: string, body: string | Buffer): Promise<void>;
  /**
   * Writes only if the object still has `tag`, or, for `undefined`, does not exist. False means that the object now holds
   * another writer's body. This write may still have landed before that one, so a change must be safe to make twice.
   */
  replace(key: string, body: string, tag: string | undefined): Promise<boolean>;
  /** Every object below `prefix`, which ends with `/`, in key order. */
  list(prefix: string): Promise<StoredObject[]>;
  /** The names of the folders directly below `prefix`, without slashes, in order. */
  folders(prefix: string): Promise<string[]>;
  /** Deletes objects. A key that does not exist is no error. */
  remove(keys: readonly string[]): Promise<void>;
  /** Stores a local file. The file may be gone afterwards. */
  upload(key: string, path: string): Promise<void>;
  /** A local path to read the object from, in `folder` if it must be copied. `undefined` when there is no such object. */
  download(key: string, folder: string): Promise<string | undefined>;
}

export function isBucket({ root }: Store): boolean {
  return root.startsWith('s3://');
}
