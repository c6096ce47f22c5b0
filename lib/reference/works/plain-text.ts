import { load } from 'cheerio';

const MAX_MARKUP_LENGTH = 20_000;
const MAX_TEXT_LENGTH = 1000;
/** Publishers' systems escape text that is already escaped, at times more than once. */
const MOST_ESCAPES = 4;

const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi;
const TAG = /<\/?([a-z][\w:.-]*)(?:\s+[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+))*\s*\/?>/gi;
const END_TAG = /<\/([a-z][\w:.-]*)\s*>/gi;
const WRAPPER = /<!\[CDATA\[|\]\]>|<!--.*?-->|<\?[a-z][^<>]*\?>/gis;
const FORMULA = /<((?:\w+:)?math)\b.*?<\/\1>/gis;
const ANNOTATION = /<((?:\w+:)?annotation(?:-xml)?)\b.*?<\/\1>/gis;
const TEX = /<((?:\w+:)?tex-math)\b.*?<\/\1>/gis;
const SEPARATING = /^(?:\w+:)?(?:br|break|div|mspace|p|title)$/i;
const FACE = /^(?:b|bold|em|i|inf|italic|sc|scp|strong|sub|sup|tt|u)$/i;

function decoded(entity: string): string {
  const text = load(entity, null, false).text();
  // HTML would read the unknown `&notes;` as the sign `&not` and the rest.
  return text.length > 1 && text.endsWith(';') ? entity : text;
}

function unescaped(text: string, depth = MOST_ESCAPES): string {
  const once = text.replace(ENTITY, decoded);
  return once === text || depth === 1 ? once : unescaped(once, depth - 1);
}

/** MathML is often indented, and may come with the same formula in TeX. */
function withBareFormulas(markup: string): string {
  const bare = markup.replace(FORMULA, (formula) => formula.replace(ANNOTATION, '').replace(/>\s+</g, '><'));
  return markup.search(FORMULA) < 0 ? bare : bare.replace(TEX, '');
}

/** Angle brackets are also plain text, as in `List<T>`, so a tag must be a known one or have its end tag. */
function withoutTags(markup: string): string {
  const ended = new Set(Array.from(markup.matchAll(END_TAG), ([, name]) => name?.toLowerCase()));
  return markup.replace(TAG, (tag, name: string) => {
    if (SEPARATING.test(name)) return ' ';
    return FACE.test(name) || name.includes(':') || tag.endsWith('/>') || ended.has(name.toLowerCase()) ? '' : tag;
  });
}

/** A title as one line of text, without the JATS, MathML or entities of its deposit. Null if nothing is left. */
export function plainText(markup: string): string | null {
  const text = withoutTags(withBareFormulas(unescaped(markup.slice(0, MAX_MARKUP_LENGTH)).replace(WRAPPER, '')))
    .replace(/[\u00ad\u200b\u202a-\u202e\u2061-\u2069\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .normalize();
  return [...text.trim()].slice(0, MAX_TEXT_LENGTH).join('') || null;
}
