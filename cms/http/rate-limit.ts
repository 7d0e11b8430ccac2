import { bigint, integer, pgTable, varchar } from '@payloadcms/db-postgres/drizzle/pg-core'
import { createHash } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible'
import { connectionPool } from '../adapters/database.ts'
import { clientAddress, networkOf } from './client-address.ts'
import { Refusal } from './refusal.ts'
import { recordSecurityEvent } from './security-events.ts'

/** The shape that rate-limiter-flexible expects. */
export const rateLimits = pgTable('rate_limits', {
  key: varchar('key', { length: 255 }).primaryKey(),
  points: integer('points').notNull().default(0),
  expire: bigint('expire', { mode: 'number' }),
})

export interface RateLimit {
  name: string
  max: number
  minutes: number
}

const limiters = new Map<string, RateLimiterPostgres>()

function limiterFor(req: PayloadRequest, { name, max, minutes }: RateLimit): RateLimiterPostgres {
  const limiter =
    limiters.get(name) ??
    new RateLimiterPostgres({
      storeClient: connectionPool(req.payload),
      storeType: 'pool',
      tableName: 'rate_limits',
      tableCreated: true,
      clearExpiredByTimeout: limiters.size === 0,
      keyPrefix: name,
      points: max,
      duration: minutes * 60,
    })
  limiters.set(name, limiter)
  return limiter
}

function senderOf(req: PayloadRequest): string {
  return req.user?.id ?? networkOf(clientAddress(req))
}

function keyOf(who: string): string {
  return createHash('sha256').update(who).digest('base64url')
}

function describeWait(minutes: number): string {
  if (minutes > 90) return `${Math.ceil(minutes / 60)} hours`
  return minutes > 1 ? `${minutes} minutes` : 'a minute'
}

/**
 * Counts one use, across all processes, and refuses with 429 beyond the limit. It takes a
 * connection of its own, so call it before a transaction begins.
 */
export async function spendRateLimit(
  req: PayloadRequest,
  limit: RateLimit,
  who: string = senderOf(req),
): Promise<void> {
  try {
    await limiterFor(req, limit).consume(keyOf(who))
  } catch (outcome) {
    if (!(outcome instanceof RateLimiterRes)) throw outcome
    if (outcome.consumedPoints === limit.max + 1) recordSecurityEvent(req, 'rate_limited')
    req.responseHeaders ??= new Headers()
    req.responseHeaders.set('retry-after', String(Math.ceil(outcome.msBeforeNext / 1000)))
    const wait = describeWait(Math.ceil(outcome.msBeforeNext / 60_000))
    throw new Refusal(429, `Too many attempts. Please try again in ${wait}.`)
  }
}

/** Counts an attempt before it begins, so that many at once cannot pass, and takes a success back. */
export async function limitFailures<Result>(
  req: PayloadRequest,
  limit: RateLimit,
  attempt: () => Promise<Result>,
): Promise<Result> {
  const who = senderOf(req)
  await spendRateLimit(req, limit, who)
  const result = await attempt()
  await limiterFor(req, limit).reward(keyOf(who))
  return result
}
