import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { anyone, loggedIn } from '../../../access/rules.ts'
import { REMINDER_KINDS } from '../../../domain/giving/follow-ups.ts'
import { currentUser, endpoint } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { findUser } from '../../accounts/login/user-store.ts'
import { readRecords } from './consents.ts'
import { chooseReminder, readMailChoices } from './mail-choices.ts'
import { offerFor, readPolicy } from './offer.ts'
import { reasonToSpare } from './reason-to-spare.ts'
import { readerOf, setSubscribed } from './subscription.ts'

const rateLimit = { name: 'mail-choices', max: 120, minutes: 10 }

function linkedReader(req: PayloadRequest): string {
  const userId = readerOf(req.routeParams?.token)
  if (!userId) throw new Refusal(404, 'This link is not complete.')
  return userId
}

/** Someone who has ticked a box since unsubscribing is to be mailed, and must be able to stop that. */
async function mayBeMailed(req: PayloadRequest, userId: string): Promise<boolean> {
  if (!(await findUser(req, 'id', userId))) return false
  const last = (await readRecords(req, userId)).find(({ change }) => change !== 'withdrawn')
  return last?.change !== 'unsubscribed'
}

export const followUpEndpoints = [
  endpoint({
    method: 'get',
    path: '/reminders',
    access: anyone,
    query: z.object({ occasion: z.optional(z.string()), neededBy: z.optional(z.string()) }),
    async handle({ req, query }) {
      const policy = await readPolicy(req)
      const isSpared = req.user && (await reasonToSpare(req, req.user.id, policy))
      return isSpared ? {} : offerFor(query, policy)
    },
  }),
  endpoint({
    method: 'post',
    path: '/reminders',
    access: loggedIn,
    rateLimit,
    body: z.object({ kind: z.enum(REMINDER_KINDS), songId: z.uuid(), wanted: z.boolean() }),
    async handle({ req, body: { kind, songId, wanted } }) {
      const { id: userId } = currentUser(req)
      await chooseReminder(req, { userId, kind, songId: songId.toLowerCase() }, wanted)
      return readMailChoices(req, userId)
    },
  }),
  endpoint({
    method: 'get',
    path: '/follow-ups',
    access: loggedIn,
    handle: ({ req }) => readMailChoices(req, currentUser(req).id),
  }),
  endpoint({
    method: 'post',
    path: '/follow-ups',
    access: loggedIn,
    rateLimit,
    body: z.object({ subscribed: z.boolean() }),
    async handle({ req, body }) {
      const { id } = currentUser(req)
      await setSubscribed(req, id, body.subscribed, 'account')
      return readMailChoices(req, id)
    },
  }),

  // The token is all the permission there is. Mail scanners open links, so a GET changes nothing.
  endpoint({
    method: 'get',
    path: '/unsubscribe/:token',
    access: anyone,
    async handle({ req }) {
      if (!req.headers.get('accept')?.includes('text/html'))
        return { subscribed: await mayBeMailed(req, linkedReader(req)) }
      // A mail app without one-click opens the header's address in a browser.
      const location = `/unsubscribe/${encodeURIComponent(String(req.routeParams?.token))}`
      return new Response(null, { status: 303, headers: { location } })
    },
  }),
  // RFC 8058. It has no rate limit, since one provider's few addresses post for all of its users.
  endpoint({
    method: 'post',
    path: '/unsubscribe/:token',
    access: anyone,
    async handle({ req }) {
      const isOwnPage = req.headers.get('content-type')?.includes('json')
      await setSubscribed(req, linkedReader(req), false, isOwnPage ? 'page' : 'mail-app')
      return { subscribed: false }
    },
  }),
  endpoint({
    method: 'delete',
    path: '/unsubscribe/:token',
    access: anyone,
    rateLimit,
    async handle({ req }) {
      const userId = linkedReader(req)
      if (!(await setSubscribed(req, userId, true, 'page')))
        throw new Refusal(404, 'This account has been deleted, so we send it nothing.')
      return { subscribed: true }
    },
  }),
]
