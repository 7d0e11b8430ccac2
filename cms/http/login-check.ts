import type { Payload } from 'payload'
import { UNAVAILABLE } from './error-map.ts'
import { Refusal } from './refusal.ts'

/** The headers of requests whose login could not be looked up. */
const unchecked = new WeakSet<Headers>()

/**
 * Payload swallows every error of a login strategy and carries on as if nobody were logged in.
 * A database that is down for a second would then log out every open tab.
 */
export function watchLoginChecks(payload: Payload): void {
  payload.authStrategies = payload.authStrategies.map((strategy) => ({
    ...strategy,
    async authenticate(args) {
      try {
        return await strategy.authenticate(args)
      } catch (error) {
        unchecked.add(args.headers)
        throw error
      }
    },
  }))
}

/** Call it before trusting that `req.user` is empty. */
export function requireCheckedLogin(headers: Headers): void {
  if (unchecked.has(headers)) throw new Refusal(503, UNAVAILABLE)
}
