const COMMENT = /^(?:\xef\xbb\xbf)?[^!-\xff]*#/;
// Every way of logging a time has two pairs of digits close together. A banner or a row of column names has none.
const TIME = /\d\d\D?\d\d/;

/**
 * The start of a log through its first line of data, without that line's end. Headers such as `#Fields` are the same
 * in many logs, but a line of data has a time. This must not depend on the feed's format, which can change.
 */
export function throughFirstDataLine(head: Buffer): Buffer {
  for (const { 0: line, index } of head.toString('latin1').matchAll(/[^\r\n]+/g)) {
    if (!COMMENT.test(line) && TIME.test(line)) return head.subarray(0, index + line.length);
  }
  return head;
}
