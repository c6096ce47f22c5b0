/** HTTP's oldest form of date names no zone, and means GMT. */
const timeOf = (date: string): number => Date.parse(/\d:\d\d \d{4}$/.test(date) ? `${date} GMT` : date);

/** How long `Retry-After` asks to wait, if it does. A date is read by the server's clock, which may differ from ours. */
export function retryAfterMs(headers: Headers, now = Date.now()): number | undefined {
  const value = headers.get('retry-after') ?? '';
  if (/^\d+(?:\.\d+)?$/.test(value)) return Number(value) * 1000;
  const wait = timeOf(value) - (timeOf(headers.get('date') ?? '') || now);
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
