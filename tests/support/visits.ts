import { randomUUID } from 'node:crypto'
import { type Client, must } from './client.ts'
import { admin, visitor } from './people.ts'

const A_BROWSER = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Safari/604.1'

/** A campaign that no other test has: its `source` for the API, and its `link` for a browser. */
export function newCampaign(landing = '/birthday-songs') {
  const [name, campaign] = ['instagram', `spring-${randomUUID().slice(0, 8)}`]
  return {
    campaign,
    source: { name, campaign, landing },
    link: `${landing}?utm_source=${name}&utm_campaign=${campaign}`,
  }
}

/** As a page sends it. */
export function sendCount(count: unknown, headers = {}, sender = visitor()) {
  return sender.post('/api/count', count, { 'user-agent': A_BROWSER, ...headers })
}

export async function visitsReport(query: Record<string, string> = {}, staff?: Client) {
  return must((staff ?? (await admin())).get(`/api/visits?${new URLSearchParams(query)}`))
}

/** Visits, the six steps, checkouts and payments. */
export async function funnelOf(query: Record<string, string>): Promise<number[]> {
  const { totals, steps } = await visitsReport(query)
  return [totals.visits, ...steps, totals.checkouts, totals.payments]
}
