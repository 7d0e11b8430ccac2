/** The response of `GET /api/publication`: how the public site stands against the CMS. */
export type Publication =
  { state: 'publishing' } | { state: 'live' } | { state: 'failed'; reason: string }
