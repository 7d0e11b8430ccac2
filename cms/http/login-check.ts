import { APIError, type AuthStrategy, type Payload } from 'payload'
import { UNAVAILABLE } from './error-map.ts'
import { Refusal } from './refusal.ts'

/** The headers of requests whose login could not be looked up. */
const unchecked = new WeakSet<Headers>()

function watched(strategy: AuthStrategy): AuthStrategy {
  return {
    ...strategy,
    async authenticate(args) {
      const noteFailure = (error: unknown): never => {
        if (!(error instanceof APIError && error.status < 500)) unchecked.add(args.headers)
        throw error
      }
      const findByID = (options: Parameters<Payload['findByID']>[0]): Promise<unknown> =>
        args.payload.findByID(options).catch(noteFailure)
      const payload = Object.assign(Object.create(args.payload), { findByID }) as Payload
      try {
        return unchecked.has(args.headers)
          ? { user: null }
          : await strategy.authenticate({ ...args, payload })
      } catch (error) {
        return noteFailure(error)
      }
    },
  }
}

/**
 * Payload swallows every error of a login strategy and carries on as if nobody were logged in.
 * A database that is down for a second would then log out every open tab.
 */
export function watchLoginChecks(payload: Payload): void {
  payload.authStrategies = payload.authStrategies.map(watched)
}

/** Call it before trusting that `req.user` is empty. */
export function requireCheckedLogin(headers: Headers): void {
  if (unchecked.has(headers)) throw new Refusal(503, UNAVAILABLE)
}
