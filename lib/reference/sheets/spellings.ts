/** Gives each of `values` the commonest spelling among those that differ from it only in letter case. */
export function commonSpelling(values: Iterable<string>): (value: string) => string {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const rarestFirst = [...counts].reverse().sort((a, b) => a[1] - b[1]);
  const spellings = new Map(rarestFirst.map(([value]) => [value.toLowerCase(), value]));
  return (value) => spellings.get(value.toLowerCase()) ?? value;
}
