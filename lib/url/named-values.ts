import type { Span } from './layers.js';

const SPACE = '[\\s+]*';
const QUOTED = `"([^"\\\\]*(?:\\\\.[^"\\\\]*)*)|'([^'\\\\]*(?:\\\\.[^'\\\\]*)*)`;

// A name may be one part of a longer one, as in `user[password]`, `login.name` or `form$password`.
const EARLIER_PARTS = '(?:[\\w.[\\]$:-]{0,64}[.[$:])?';
const LATER_PARTS = `(?:(?:[.[\\]$]|["']\\])[\\w.[\\]$"'-]{0,64})?`;

const jsonToken = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/gs;
const elementText = /(?:<!\[CDATA\[)?[^<&]*/y;

/** Where the JSON array or object at `start` ends. One that was cut off ends with the text. */
function structureEnd(text: string, start: number): number {
  let depth = 0;
  jsonToken.lastIndex = start;
  for (let token = jsonToken.exec(text); token; token = jsonToken.exec(text)) {
    if (token[0] === '[' || token[0] === '{') depth++;
    else if ((token[0] === ']' || token[0] === '}') && --depth === 0) return jsonToken.lastIndex;
  }
  return text.length;
}

function capturedBy({ indices }: RegExpExecArray): Span[] {
  return indices?.slice(1).filter((span) => span !== undefined) ?? [];
}

/** Finds the values that go by certain names: as parameters, as members of JSON, and as elements or attributes of XML. */
export class NamedValues {
  /** Matches every text without escapes in which `spansIn` could find something. */
  readonly hint: RegExp;
  private readonly parameter: RegExp;
  private readonly attribute: RegExp;
  private readonly member: RegExp;
  private readonly tag: RegExp;

  constructor(names: readonly string[]) {
    const name = `(?:${names.map((each) => each.replace(/[^\w]/g, '\\$&')).join('|')})`;
    const key = name + LATER_PARTS;
    this.hint = new RegExp(`${name}[="'.[\\]$]|<`, 'i');
    // A parameter after `;` is a path's, and ends where the path does.
    this.parameter = new RegExp(
      `;jsessionid=([^?&;/#]+)|(?<!&amp);${key}=([^?&;#]+)|[?&;=/,|#.[$:"'>{]${key}=([^&]+)`,
      'gid',
    );
    this.attribute = new RegExp(`[\\s+]${name}=(?:"([^"]+)|'([^']+))`, 'gid');
    this.member = new RegExp(`["'.[$]${key}["']${SPACE}:${SPACE}(?:${QUOTED}|([\\w.-]+)|(?=[[{]))`, 'gids');
    this.tag = new RegExp(`<(/?)${EARLIER_PARTS}(${name})(?:[\\s+][^<>]*)?(?<!/)>`, 'gi');
  }

  spansIn(text: string): Span[] {
    const values = [...text.matchAll(this.parameter), ...text.matchAll(this.attribute)].flatMap(capturedBy);
    return values.concat(this.members(text), this.elements(text)).filter(([start, end]) => start < end);
  }

  private members(text: string): Span[] {
    const { member } = this;
    const spans: Span[] = [];
    for (let match = member.exec(text); match; match = member.exec(text)) {
      const span = capturedBy(match)[0] ?? [member.lastIndex, structureEnd(text, member.lastIndex)];
      spans.push(span);
      member.lastIndex = span[1];
    }
    return spans;
  }

  /** All that an element holds, its children included. Of one that is never closed, only the text that follows it. */
  private elements(text: string): Span[] {
    const spans: Span[] = [];
    const opened = new Map<string, number>();
    for (const { 0: tag, 1: slash, 2: name = '', index } of text.matchAll(this.tag)) {
      const element = name.toLowerCase();
      const start = opened.get(element);
      if (slash) {
        if (start !== undefined) spans.push([start, index]);
        opened.delete(element);
      } else {
        const content = index + tag.length;
        opened.set(element, start ?? content);
        elementText.lastIndex = content;
        spans.push([content, content + (elementText.exec(text)?.[0].length ?? 0)]);
      }
    }
    return spans;
  }
}
