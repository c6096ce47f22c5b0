import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Calendar } from '../../lib/base/calendar.js';
import { Block } from '../../lib/log/block.js';
import { compileFormat } from '../../lib/log/format.js';
import { TimeReader } from '../../lib/log/time-reader.js';

const calendar = new Calendar('Europe/Paris');

/** `time`, perhaps with a few characters changed, added or lost. */
const near = (time) =>
  fc
    .array(fc.tuple(fc.nat(time.length), fc.nat(1), fc.constantFrom('', '0', '1', '2', ' ', 'a', '+')), {
      maxLength: 2,
    })
    .map((edits) => edits.reduce((text, [at, lost, added]) => text.slice(0, at) + added + text.slice(at + lost), time));

it.each([
  ['%t', '[03/Mar/2025:10:06:01 -0500]'],
  ['%{%Y-%m-%d %H:%M:%S}t', '2025-03-03 10:06:01'],
  ['%{%b %e %Y %I:%M:%S %p}t', 'Mar  3 2025 10:06:01 PM'],
  ['%{sec}t', '174100000'],
])('reads a time of %s alike, whatever the lines before it held', (format, time) => {
  const steps = compileFormat(`${format} %h "%r"`).fields[0].time;
  const read = (reader, block, at) => {
    const end = reader.read(steps, block, at);
    return end < 0 ? 'no time' : [end, reader.instant(), reader.offsetGiven];
  };
  fc.assert(
    fc.property(fc.array(near(time), { minLength: 2, maxLength: 8 }), (times) => {
      const block = Block.of(times.join('\n'));
      const reader = new TimeReader(calendar);
      let at = 0;
      for (const text of times) {
        expect(read(reader, block, at)).toEqual(read(new TimeReader(calendar), block, at));
        at += text.length + 1;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
