import { type CheerioAPI, load } from 'cheerio';
import { html, Parser, Token, Tokenizer } from 'parse5';
import { adapter, type Htmlparser2TreeAdapterMap as Tree } from 'parse5-htmlparser2-tree-adapter';

// The HTML standard's algorithm searches the open elements, the unclosed formatting elements and a tag's attributes
// again and again, and lets a parser limit each. Under these limits, a page's cost grows in step with its size.
const MAX_DEPTH = 512;
const MAX_FORMATTING = 32;
const MAX_ATTRIBUTES = 256;

/** The characters of markup that even the smallest page may have copied. A larger page may copy its own length more. */
const FREE_COPIES = 200_000;

/** About the characters that an element takes to write. */
const sizeOf = (attributes: readonly Token.Attribute[]): number =>
  attributes.reduce((size, { name, value }) => size + name.length + value.length + 4, 16);

class BoundedTokenizer extends Tokenizer {
  protected override _leaveAttrName(): void {
    if ((this.currentToken as Token.TagToken).attrs.length < MAX_ATTRIBUTES) super._leaveAttrName();
  }
}

/**
 * Edits that look for a node from the end of its siblings. The parser only ever moves, or inserts before, an element
 * that is still open, and the library would pass all the earlier siblings each time.
 */
const editsFromTheEnd: Pick<typeof adapter, 'insertBefore' | 'insertTextBefore' | 'detachNode'> = {
  insertBefore(parent, node, next) {
    parent.children.splice(parent.children.lastIndexOf(next), 0, node);
    Object.assign(node, { parent, prev: next.prev, next });
    if (next.prev) next.prev.next = node;
    next.prev = node;
  },
  insertTextBefore(parent, text, next) {
    if (next.prev && adapter.isTextNode(next.prev)) next.prev.data += text;
    else editsFromTheEnd.insertBefore(parent, adapter.createTextNode(text), next);
  },
  detachNode(node) {
    const { parent, prev, next } = node;
    parent?.children.splice(parent.children.lastIndexOf(node), 1);
    if (prev) prev.next = next;
    if (next) next.prev = prev;
    Object.assign(node, { parent: null, prev: null, next: null });
  },
};

/** parse5 marks the members that are overridden here as internal, so package.json names its exact version. */
class BoundedParser extends Parser<Tree> {
  /** How much more markup may be copied or compared for unclosed formatting elements, such as `<font>`. */
  private allowance: number;

  constructor(length: number, scriptingEnabled: boolean) {
    const treeAdapter = { ...adapter, ...editsFromTheEnd };
    super({ treeAdapter, scriptingEnabled });
    this.tokenizer = new BoundedTokenizer(this.options, this);
    this.allowance = FREE_COPIES + length;
    treeAdapter.createElement = (name, namespace, attributes) => {
      this.allowance -= sizeOf(attributes);
      return adapter.createElement(name, namespace, attributes);
    };
    treeAdapter.getAttrList = (element) => {
      const attributes = adapter.getAttrList(element);
      this.allowance -= attributes.length;
      return attributes;
    };
  }

  override onStartTag(token: Token.TagToken): void {
    // An element that the page itself spells out is no copy.
    this.allowance += sizeOf(token.attrs);
    // Closing many at once leaves room for what follows to nest as it was written.
    if (this.openElements.stackTop >= MAX_DEPTH) while (this.openElements.stackTop > MAX_DEPTH / 2) this.closeCurrent();
    this.forgetOldFormatting();
    super.onStartTag(token);
  }

  override _reconstructActiveFormattingElements(): void {
    this.forgetOldFormatting();
    super._reconstructActiveFormattingElements();
  }

  /** Moves all the children at once. The library takes them off the front of their list one by one. */
  override _adoptNodes(donor: Tree['parentNode'], recipient: Tree['parentNode']): void {
    for (const child of donor.children.splice(0)) {
      child.prev = null;
      child.next = null;
      adapter.appendChild(recipient, child);
    }
  }

  /** An element that is forgotten here keeps its content, but is not opened again in the blocks that follow. */
  private forgetOldFormatting(): void {
    const { entries } = this.activeFormattingElements;
    entries.length = Math.min(entries.length, this.allowance > 0 ? MAX_FORMATTING : 0);
  }

  private closeCurrent(): void {
    const depth = this.openElements.stackTop;
    const tagName = (this.openElements.current as Tree['element']).name.toLowerCase();
    const blank = { attrs: [], selfClosing: false, ackSelfClosing: false, location: null };
    this.onEndTag({ type: Token.TokenType.END_TAG, tagName, tagID: html.getTagID(tagName), ...blank });
    if (this.openElements.stackTop < depth) return;
    // The standard ignores some end tags, such as that of a form within a form.
    this.openElements.pop();
    this._resetInsertionMode();
  }
}

/** Parses a page as a browser does, in time and memory that grow in step with its size. No text is dropped. */
export function parseHtml(source: string, { scriptingEnabled = true } = {}): CheerioAPI {
  const parser = new BoundedParser(source.length, scriptingEnabled);
  parser.tokenizer.write(source, true);
  return load(parser.document);
}
