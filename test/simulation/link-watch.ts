const LONGEST_QUERY = 30 * 60_000;

export function targetOf(lake, link) {
  return lake.objects.get(link).bytes.toString().trim().replace('s3://lake/', '');
}

/** Throws at the very write that would fail an Athena query. */
export class LinkWatch {
  targets = new Map();
  unlinkedAt = new Map();
  /** An erasure does not wait for running queries. */
  erasing = false;

  constructor(lake, now) {
    Object.assign(this, { lake, now });
  }

  changed(key) {
    const exists = this.lake.objects.has(key);
    if (key.endsWith('/symlink.txt')) {
      if (!exists) throw new Error(`The link ${key} was deleted, under any query that had listed it.`);
      this.unlinkedAt.set(this.targets.get(key), this.now());
      this.targets.set(key, targetOf(this.lake, key));
    }
    for (const [link, target] of this.targets) {
      if (target && !this.lake.objects.has(target)) throw new Error(`${link} points at a missing file.`);
    }
    // Nor does a load, since the file that it replaces may hold an erased patron.
    const mustWait = !this.erasing && !key.startsWith('data/reference/');
    if (!exists && mustWait && this.now() - this.unlinkedAt.get(key) < LONGEST_QUERY) {
      throw new Error(`${key} was deleted while a query could be reading it.`);
    }
  }
}
