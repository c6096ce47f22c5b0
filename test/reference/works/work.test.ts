import { describe, expect, it } from 'vitest';
import { plainText } from '../../../lib/reference/works/plain-text.js';
import { recordSchema, workOf } from '../../../lib/reference/works/work.js';
import { article } from '../../support/crossref.js';

it.each([
  ['Growth of <i>E. coli</i> in\n    CO<sub>2</sub>', 'Growth of E. coli in CO2'],
  ['<jats:title>Salt</jats:title><jats:p>and <jats:italic>sand</jats:italic></jats:p>', 'Salt and sand'],
  ['Salt &amp;amp; sand&#x2014;&eacute;t&#233;&nbsp;1', 'Salt & sand—été 1'],
  ['&amp;lt;i&amp;gt;In situ&lt;/i&gt; tides<br/>again', 'In situ tides again'],
  ['<title>Tides</title>', 'Tides'],
  ['<![CDATA[Tides]]><!-- a note -->', 'Tides'],
  [
    'The <inline-formula><tex-math>$x^2$</tex-math><mml:math xmlns:mml="http://www.w3.org/1998/Math/MathML">\n <mml:mi>x</mml:mi>\n <mml:mn>2</mml:mn><mml:annotation encoding="TeX">x^2</mml:annotation></mml:math></inline-formula> law',
    'The x2 law',
  ],
  ['List&lt;T&gt; along <110> where a<b and c>d, p &lt; 0.05', 'List<T> along <110> where a<b and c>d, p < 0.05'],
  ['R&D &notes; AT&T', 'R&D &notes; AT&T'],
  ['Red\u001b\u202e tide\u0000', 'Red tide'],
  ['<i> </i>', null],
  ['x'.repeat(5000), 'x'.repeat(1000)],
])('makes plain text of title %#', (markup, text) => expect(plainText(markup)).toBe(text));

describe('a record', () => {
  const read = (more) => workOf(recordSchema.parse(article('10.5555/A1', more)));
  const inSeries = {
    'container-title': ['Notes in Tides', 'The Salt Marsh'],
    ISBN: ['9780306406157', '0-19-852663-6'],
    'isbn-type': [{ type: 'electronic', value: '9780306406157' }],
  };
  const book = { kind: 'book', print_issn: null, online_isbn: '9780306406157', print_isbn: '9780198526636' };

  it('of an article names its journal', () => {
    expect(read({ subtitle: ['a survey'] })).toEqual({
      doi: '10.5555/a1',
      title: 'On A1: a survey',
      container_title: 'Tides & Shores',
      kind: 'journal',
      print_issn: '0999-0011',
      online_issn: null,
      print_isbn: null,
      online_isbn: null,
      year: 2021,
      type: 'journal-article',
    });
  });

  it.each([
    ['book-chapter', 'The Salt Marsh'],
    ['proceedings-article', 'The Salt Marsh'],
    ['other', 'The Salt Marsh'],
    ['monograph', 'On A1'],
    ['proceedings', 'On A1'],
  ])('of a %s in a series names its book', (type, container_title) => {
    expect(read({ type, ...inSeries })).toMatchObject({ ...book, container_title });
  });

  it.each([
    [{ type: 'book-chapter' }, { kind: 'book', print_issn: null }],
    [{ type: 'proceedings-article' }, { kind: 'journal' }],
    [inSeries, { kind: 'journal', online_isbn: null }],
    [
      { type: 'posted-content', 'container-title': [], ISSN: [], 'issn-type': [] },
      { kind: null, container_title: null },
    ],
    [
      { title: null, ISSN: [null, '0999-0012'], 'issn-type': 7, issued: { 'date-parts': [[null]] } },
      { title: null, print_issn: null, year: null },
    ],
  ])('with %j gives %j', (more, expected) => expect(read(more)).toMatchObject(expected));
});
