import { parseHtml } from './parse-html.js';
import { visibleText } from './visible-text.js';

const HTML_NAME = /\.[xs]?html?$/i;
const OPENING_MARKUP = /^\s*<(?:!doctype\s|!--|\?xml\s|[a-z][a-z\d-]*(?:\s[^<>]*)?\/?>)/i;
const HTML_NAMESPACE = 'http://www.w3.org/1999/xhtml';

/**
 * Extracts the title and visible text of an HTML document, which is told by the file's name or an opening tag. Other
 * text comes back as it is.
 */
export function documentText(source: string, fileName = ''): string {
  if (!HTML_NAME.test(fileName) && !OPENING_MARKUP.test(source)) return source;
  const $ = parseHtml(source);
  // An SVG drawing has <title> elements too, but those are its tooltips.
  const title = $('title')
    .toArray()
    .find(({ namespace }) => namespace === HTML_NAMESPACE);
  return [...(title ? [title] : []), ...$.root().toArray()].map(visibleText).join(' ');
}
