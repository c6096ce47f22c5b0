import { expect, it } from 'vitest';
import { exceptionsIn, exceptionsInText } from '../../../lib/reference/counter/exceptions.js';

const busy = { Code: 1010, Message: 'Busy' };

it.each([
  ['bare', busy],
  ['in a list', [busy]],
  ['at the root', { Report_Header: {}, Exception: busy }],
  ['in the header', { Report_Header: { Exceptions: [busy] } }],
  ['in two places', { Report_Header: { Exceptions: [busy] }, Exceptions: [busy] }],
  ['in a string', JSON.stringify(JSON.stringify({ Exception: busy }))],
  ['in a body', { code: 200, body: JSON.stringify([busy]) }],
  ['in lower case', { number: '1010', message: 'Busy' }],
])('finds an exception that is %s', (_, body) => {
  expect(exceptionsIn(body)).toEqual([{ code: 1010, message: 'Busy' }]);
});

it.each([[null], ['<html>'], ['404'], [{ Report_Header: { Exceptions: null } }]])('finds none in %j', (body) => {
  expect(exceptionsIn(body)).toEqual([]);
});

it('keeps no credential that the vendor quotes', () => {
  const body = {
    Code: 2020,
    Message: 'No https://x.example/r?api_key=s3cret\u001b[2J',
    Data: 'for requestor_id=s3cret',
    Help_URL: 'https://x.example/help?api_key=s3cret',
  };
  expect(exceptionsIn(body)).toEqual([
    { code: 2020, message: 'No [URL]', data: 'for requestor_id=[hidden]', helpUrl: 'https://x.example/help' },
  ]);
});

it("reads a table's row of exceptions", () => {
  expect(exceptionsInText('3031: Not Ready (2022-02; 2022-03); 3040: Partial')).toEqual([
    { code: 3031, message: 'Not Ready', data: '2022-02; 2022-03' },
    { code: 3040, message: 'Partial' },
  ]);
});
