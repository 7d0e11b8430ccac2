import { snapshot } from '../content/snapshot.ts'

/** For the server, which answers these addresses with a 301 and does not serve this file. */
export function GET(): Response {
  return new Response(JSON.stringify(snapshot.redirects))
}
