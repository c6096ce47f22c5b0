import { describe, expect, it } from 'vitest';
import { addDays, Calendar, isDay, normaliseDay, weekdayOf, weekOf } from '../../lib/base/calendar.js';

describe('a day', () => {
  it.each([
    ['2016-10-02', 7, '2016-W39'],
    ['2016-10-03', 1, '2016-W40'],
    ['2021-01-03', 7, '2020-W53'],
    ['2024-12-30', 1, '2025-W01'],
    ['2023-01-01', 7, '2022-W52'],
    ['2026-01-01', 4, '2026-W01'],
  ])('%s is weekday %i of %s', (day, weekday, week) => {
    expect([weekdayOf(day), weekOf(day)]).toEqual([weekday, week]);
  });

  it('is counted across leap days and years', () => {
    expect([addDays('2024-02-28', 1), addDays('2023-02-28', 1), addDays('2024-01-01', -1)]).toEqual([
      '2024-02-29',
      '2023-03-01',
      '2023-12-31',
    ]);
  });

  it('must exist, and start with its year', () => {
    const typed = ['2024-02-29', '2024/3/5', '2023-02-29', '2024-13-01', '01/02/2024', '2024-03', ''];
    expect(typed.map(normaliseDay).filter(isDay)).toEqual(['2024-02-29', '2024-03-05']);
  });
});

describe('a calendar', () => {
  it.each([
    ['UTC', '2024-03-12', '2024-03-12T00:00Z', 24],
    ['Asia/Kathmandu', '2024-03-12', '2024-03-11T18:15Z', 24],
    ['Pacific/Kiritimati', '2024-03-12', '2024-03-11T10:00Z', 24],
    ['Europe/Paris', '2024-03-31', '2024-03-30T23:00Z', 23],
    ['Europe/Paris', '2024-10-27', '2024-10-26T22:00Z', 25],
    ['Australia/Lord_Howe', '2024-10-06', '2024-10-05T13:30Z', 23.5],
    ['America/Sao_Paulo', '2018-11-04', '2018-11-04T03:00Z', 23],
    ['America/Sao_Paulo', '2018-02-17', '2018-02-17T02:00Z', 25],
    ['America/Havana', '2023-11-05', '2023-11-05T04:00Z', 25],
  ])('in %s starts %s at %s and gives it %d hours', (zone, day, first, hours) => {
    const calendar = new Calendar(zone);
    const start = Date.parse(first);
    const end = start + hours * 3_600_000;
    expect(calendar.span(day)).toEqual({ day, start, end });
    expect([start - 1, start, end - 1, end].map((time) => calendar.spanAt(time).day)).toEqual([
      addDays(day, -1),
      day,
      day,
      addDays(day, 1),
    ]);
  });

  it('repeats an hour in autumn and skips one in spring', () => {
    const hours = (day) =>
      ['00', '01'].map((hour) => new Calendar('Europe/Paris').hourOf(Date.parse(`${day}T${hour}:30Z`)));
    expect(hours('2024-10-27')).toEqual([2, 2]);
    expect(hours('2024-03-31')).toEqual([1, 3]);
  });
});
