/** The result of fetching one URL. A harvest's state can be rebuilt from the list of its steps. */
export type Step = { readonly url: string } & (
  | { readonly kind: 'page'; readonly found: readonly string[]; readonly isItem: boolean }
  | { readonly kind: 'redirect'; readonly to: string; readonly isFollowed: boolean }
  | { readonly kind: 'unwanted'; readonly type: string }
  | { readonly kind: 'failed'; readonly reason: string; readonly mayPass: boolean }
);

export interface BrokenLink {
  readonly url: string;
  readonly reason: string;
  /** The first page that linked to it, directly or through redirects. Undefined for a start URL. */
  readonly linkedFrom: string | undefined;
  /** Whether the failure may be temporary, in which case `--resume` tries the URL again. */
  readonly mayPass: boolean;
}

/** The URLs that a harvest knows, those that it has yet to fetch, and its counts. It holds nothing of any page. */
export class CrawlState {
  readonly counts = { fetched: 0, pages: 0, items: 0, files: 0, leftSite: 0 };
  readonly broken: BrokenLink[] = [];
  /** For each known URL, the page or redirect that first led to it. */
  readonly #sources = new Map<string, string | undefined>();
  readonly #redirects = new Map<string, string>();
  #queue: string[] = [];
  #head = 0;

  /** `earlier` are the steps of an interrupted run. Those whose failure may be temporary are queued again. */
  constructor(start: readonly string[], earlier: Iterable<Step> = []) {
    for (const url of start) this.#add(url, undefined);
    const settled = new Set<string>();
    for (const step of earlier) {
      if (step.kind === 'failed' && step.mayPass) continue;
      this.record(step);
      settled.add(step.url);
    }
    this.#queue = this.#queue.filter((url) => !settled.has(url));
  }

  get known(): number {
    return this.#sources.size;
  }

  get waiting(): number {
    return this.#queue.length - this.#head;
  }

  knows(url: string): boolean {
    return this.#sources.has(url);
  }

  next(): string | undefined {
    return this.waiting > 0 ? this.#queue[this.#head++] : undefined;
  }

  record(step: Step): void {
    const { url } = step;
    this.counts.fetched++;
    if (step.kind === 'page') {
      this.counts.pages++;
      if (step.isItem) this.counts.items++;
      for (const link of step.found) this.#add(link, url);
    } else if (step.kind === 'redirect') {
      this.#redirects.set(url, step.to);
      if (step.isFollowed) this.#add(step.to, url);
      else this.counts.leftSite++;
    } else if (step.kind === 'unwanted') {
      this.counts.files++;
    } else {
      const linkedFrom = this.#sources.get(this.redirectsTo(url).at(-1) ?? url);
      this.broken.push({ url, reason: step.reason, mayPass: step.mayPass, linkedFrom });
    }
  }

  /** The redirects that led to `url`, the latest first. */
  redirectsTo(url: string): string[] {
    const source = this.#sources.get(url);
    return source !== undefined && this.#redirects.has(source) ? [source, ...this.redirectsTo(source)] : [];
  }

  /** Where the known redirects from `url` end. They hold no loop, as the one that would close it is recorded as failed. */
  destination(url: string): string {
    let end = url;
    for (let next = this.#redirects.get(end); next !== undefined; next = this.#redirects.get(end)) end = next;
    return end;
  }

  #add(url: string, source: string | undefined): void {
    if (this.#sources.has(url)) return;
    this.#sources.set(url, source);
    this.#queue.push(url);
  }
}
