import type { Tags } from '../catalog/tags.js';
import type { Answer } from './act.js';

/** How a request was answered. `status` is 0 where it is not the vendor's, and `bytes` where the log gives no size. */
export function answerOf(isSuccess: boolean, status: number, bytes: number, { action, inSession }: Tags): Answer {
  // A 301 says that an address has moved, and not that a file was handed over. But some search forms are answered so.
  const isRedirect = status === 302 || status === 303 || status === 307 || (status === 301 && action === 'search');
  if (action === 'view' || action === 'download') {
    const isRefusalPage = inSession.refusal
      ? isSuccess || isRedirect
      : status === 200 && bytes > 0 && bytes < inSession.refusedBelow;
    if (isRefusalPage || (!isSuccess && status >= 401 && status <= 403)) return 'refusal';
  }
  if (isSuccess) return status === 206 || status === 304 ? 'partial' : 'success';
  return isRedirect ? 'redirect' : 'other';
}
