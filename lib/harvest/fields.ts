import type { CheerioAPI } from 'cheerio';
import { countTerms } from '../text/term-counts.js';
import type { TermFinder } from '../text/terms.js';
import { userPattern } from '../text/user-pattern.js';
import { type HtmlElement, visibleText } from '../text/visible-text.js';
import type { TextMeter } from './page-budget.js';
import type { FieldRule, Site } from './site-schema.js';

export type FieldValue = string | number | boolean | readonly string[] | null;
export type Item = Readonly<Record<string, FieldValue>>;
export type ItemReader = ($: CheerioAPI, url: string, meter?: TextMeter) => Item;

type FieldReader = ($: CheerioAPI, meter?: TextMeter) => FieldValue;

function valueReader({ attr, parse, replace }: FieldRule): (element: HtmlElement, meter?: TextMeter) => string | null {
  const parser = parse === undefined ? undefined : userPattern(parse);
  const replacer = replace && { pattern: userPattern(replace[0]), replacement: replace[1] };
  return (element, meter) => {
    const raw = attr ? (element.attribs[attr] ?? element.attribs[attr.toLowerCase()] ?? '') : visibleText(element);
    meter?.(raw);
    let value = raw.replace(/\s+/g, ' ').trim();
    if (value && parser) {
      const match = parser.matcher(value);
      value = (match.find() && match.group(Math.min(1, parser.groupCount()))) || '';
    }
    if (value && replacer) value = replacer.pattern.matcher(value).replaceAll(replacer.replacement);
    return value.trim() || null;
  };
}

function plainReader(rule: FieldRule): FieldReader {
  const { selector, fixedValue = null, index = 0, slice } = rule;
  if (selector === undefined) return () => fixedValue;
  const read = valueReader(rule);
  return ($, meter) => {
    const matches = $.root().find(selector).toArray();
    if (slice && matches.length > 0) return matches.slice(...slice).flatMap((element) => read(element, meter) ?? []);
    const match = matches.at(index);
    return match ? read(match, meter) : null;
  };
}

function fieldReader(rule: FieldRule, termsOf: TermFinder): FieldReader {
  const read = plainReader(rule);
  if (!rule.terms) return read;
  return ($, meter) => {
    const value = read($, meter);
    return value === null ? null : countTerms(termsOf([value].flat().join(' '))).map(([term]) => term);
  };
}

/** Reads a page's `url` and `fields`, in their order. What the page lacks is null. */
export function itemReader(fields: Site['fields'], termsOf: TermFinder): ItemReader {
  const readers = Object.entries(fields).map(([name, rule]) => [name, fieldReader(rule, termsOf)] as const);
  return ($, url, meter) =>
    Object.fromEntries([['url', url], ...readers.map(([name, read]) => [name, read($, meter)])]);
}

// Characters that are unsafe in the output: a terminal obeys some, and programs that read lines break at others.
// `carrel load` takes a bare U+FFFD for a damaged file.
const UNSAFE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufffd]/g;

export function itemJson(item: Item, indent = 0): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(item, null, indent).replace(UNSAFE, escaped);
}
