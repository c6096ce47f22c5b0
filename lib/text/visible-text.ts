import type { CheerioAPI } from 'cheerio';

type Root = ReturnType<CheerioAPI['root']>;
export type HtmlNode = Root[number] | Root[number]['children'][number];
export type HtmlElement = ReturnType<Root['children']>[number];

const names = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const NEVER_SHOWN = names(`audio canvas datalist defs desc head iframe metadata noembed noframes noscript rp script
  style template title video`);

const SEPARATING = names(`address article aside blockquote body br button caption center dd details dialog dir div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr img input legend li listing main menu nav
  object ol optgroup option p plaintext pre rt search section select summary svg table tbody td text textarea tfoot th
  thead tr ul xmp`);

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))\b/i;

function isHidden({ name, attribs }: HtmlElement): boolean {
  if (NEVER_SHOWN.has(name) || attribs.hidden !== undefined) return true;
  return (name === 'dialog' && attribs.open === undefined) || HIDING_STYLE.test(attribs.style ?? '');
}

/** The text that a reader sees within `root`, which may itself be hidden. Blocks and `<br>` leave a space. */
export function visibleText(root: HtmlNode): string {
  const parts: string[] = [];
  // The walk keeps its own stack, because a page of unclosed tags nests deeper than the call stack goes.
  const pending: (HtmlNode | ' ')[] = [root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node === ' ') parts.push(node);
    else if (node.nodeType === 3) parts.push(node.data);
    else if ('children' in node) {
      if ('attribs' in node) {
        if (node !== root && isHidden(node)) continue;
        if (SEPARATING.has(node.name)) {
          parts.push(' ');
          pending.push(' ');
        }
      }
      for (const child of node.children.toReversed()) pending.push(child);
    }
  }
  return parts.join('');
}
