import { hash, randomUUID } from 'node:crypto'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import * as z from 'zod/mini'
import { shopOrigins } from '../../../adapters/shop-origins.ts'
import { UNNAMED } from '../../../domain/site/fold-source.ts'
import { sourceSchema } from '../../../domain/site/source.ts'
import { clientAddress, networkOf } from '../../../http/client-address.ts'
import { Refusal } from '../../../http/refusal.ts'
import { STEP_COLUMNS } from './count-rows.ts'
import { liveSite, sourceToKeep } from './live-site.ts'
import { addCount } from './unsaved-counts.ts'

export const BEACONS_PER_MINUTE = 60

const step = z.int().check(z.gte(1), z.lte(STEP_COLUMNS.length))

const beaconSchema = z.object({
  source: sourceSchema,
  /** The first and the last of the builder's steps that were newly reached. Without them, it is a visit. */
  steps: z.optional(z.tuple([step, step])),
  occasion: z.nullish(z.string()),
})

const BAD_BEACON = `A count needs a "source" with texts of up to 300 characters, and its "steps", if any, are two numbers from 1 to ${STEP_COLUMNS.length}.`

/** Cubot makes phones. */
const ROBOT = /(?<!cu)bot|crawl|spider|slurp|lighthouse|preview|inspectiontool|googleother|pingdom/i

/** In memory and for a minute, under a key that means nothing outside this process. */
const senders = new RateLimiterMemory({ points: BEACONS_PER_MINUTE, duration: 60 })
const salt = randomUUID()

function isFromVisitor(headers: Headers): boolean {
  const agent = headers.get('user-agent') ?? ''
  const isBrowser = agent.startsWith('Mozilla/') && !ROBOT.test(agent)
  const isOurs = shopOrigins().includes(headers.get('origin') ?? '')
  return isBrowser && isOurs && !headers.has('sec-purpose')
}

function isWithinLimit(headers: Headers): Promise<boolean> {
  const sender = hash('sha256', salt + networkOf(clientAddress({ headers })))
  return senders.consume(sender).then(
    () => true,
    () => false,
  )
}

/** Counts a visit or steps of the builder, without the database. What does not count is dropped silently. */
export async function takeBeacon(headers: Headers, body: unknown): Promise<void> {
  const { data } = beaconSchema.safeParse(body)
  if (!data) throw new Refusal(400, BAD_BEACON)
  const kept = sourceToKeep(headers, data.source)
  if (!kept || !isFromVisitor(headers) || !(await isWithinLimit(headers))) return

  const place = { source: kept.name, campaign: kept.campaign, landing: kept.landing, occasion: '' }
  if (!data.steps) return addCount({ ...place, visits: 1 })
  const chosen = data.occasion ?? ''
  const occasion = liveSite().occasions.has(chosen) ? chosen : UNNAMED
  for (const column of STEP_COLUMNS.slice(data.steps[0] - 1, data.steps[1]))
    addCount({ ...place, occasion: column === 'step1' ? '' : occasion, [column]: 1 })
}
