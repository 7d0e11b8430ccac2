/** On every response. Pages add their own script and style rules to the policy. */
export const SECURITY_HEADERS: Record<string, string> = {
  'content-security-policy': "frame-ancestors 'none'; base-uri 'none'; object-src 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'permissions-policy': 'camera=(), geolocation=(), microphone=(self), payment=()',
  'referrer-policy': 'same-origin',
  // Browsers ignore this on plain http.
  'strict-transport-security': 'max-age=31536000',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
}

/** For a preview, which the CMS shows in a frame. */
export const FRAMED_BY_SHOP = {
  'content-security-policy': "frame-ancestors 'self'; base-uri 'none'; object-src 'none'",
  'x-frame-options': 'SAMEORIGIN',
}

/** Nothing under `/api` may run a script. A browser's own viewer needs the rest to show a file. */
export const API_CONTENT_POLICY = `default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'; form-action 'none'; ${SECURITY_HEADERS['content-security-policy']}`
