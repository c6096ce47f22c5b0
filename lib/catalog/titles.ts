import { memo } from '../base/memo.js';
import { isbnOf, issnOf } from '../text/standard-numbers.js';
import type { Candidate } from './lazy-rule.js';
import { mayMatch } from './path-prefilter.js';
import type { Matches, Rule } from './rule.js';
import type { Tags } from './tags.js';
import type { Target } from './target.js';

const KEY = /^[^\s\p{Cc}]{1,256}$/u;
const MOST_REMEMBERED = 20_000;

// A log names the same few titles again and again. What a memo gives is also no slice of a batch of URLs, which an
// open session would keep in memory.
const checkedIssn = memo(issnOf, MOST_REMEMBERED);
const checkedIsbn = memo(isbnOf, MOST_REMEMBERED);

/** Reads which journal or book a URL is of. Each of the three fields comes from the first source that gives it. */
export class Titles {
  readonly #keyOf: (code: string) => string | null;

  /** Of two keys that are given to one code, the later wins. */
  constructor(keys: readonly (readonly [code: string, key: string | null])[]) {
    const known = new Map(keys.map(([code, key]) => [code.toLowerCase(), key?.toLowerCase() ?? null]));
    this.#keyOf = memo((text): string | null => {
      const code = text.trim().toLowerCase();
      const key = known.get(code);
      if (key !== undefined) return key;
      return KEY.test(code) && code !== 'redacted' ? code : null;
    }, MOST_REMEMBERED);
  }

  /** `tags`, with what `sources` add to them. They are the same object if that is nothing. */
  fromSources(tags: Tags, sources: readonly Candidate[], target: Target): Tags {
    let found = tags;
    for (const { prefilter, lazy, ofHost } of sources) {
      const { reads } = lazy;
      if (reads === undefined && !mayMatch(target.letterPairs, prefilter)) continue;
      const text = reads === undefined ? target.path : reads === 'doi' ? tags.doi : tags.itemId;
      const matches = text === null ? null : lazy.rule.match(text, target, ofHost);
      if (matches) found = this.fromRule(found, lazy.rule, matches, target.query);
    }
    return found;
  }

  /** `tags`, with what a rule that has matched adds to them. */
  fromRule(tags: Tags, rule: Rule, matches: Matches, query: string): Tags {
    const issn = tags.issn ?? rule.title('issn', matches, query, checkedIssn);
    const isbn = tags.isbn ?? rule.title('isbn', matches, query, checkedIsbn);
    const titleKey = tags.titleKey ?? rule.title('titleKey', matches, query, this.#keyOf);
    const isSame = issn === tags.issn && isbn === tags.isbn && titleKey === tags.titleKey;
    return isSame ? tags : { ...tags, issn, isbn, titleKey };
  }
}
