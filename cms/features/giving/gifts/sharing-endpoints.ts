import type { Endpoint, PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins, loggedIn, type Rule } from '../../../access/rules.ts'
import {
  giftMailSchema,
  movePhotoSchema,
  removePhotoSchema,
  shareSchema,
} from '../../../domain/giving/gift-forms.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { actorFor } from '../../orders/record/order-access.ts'
import {
  changeOrder,
  type LockedOrder,
  readOrder,
  withLockedOrder,
} from '../../orders/record/order-store.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { setSampleConsent } from '../song-samples/sample-consent.ts'
import { askForExample, setExampleConsent } from './example-gift.ts'
import { addressGift } from './mail-gift.ts'
import { removeMessage, sendMessage } from './message-store.ts'
import { movePhoto, removePhoto } from './photo-store.ts'
import { readSharing } from './read-sharing.ts'
import { refuseStaleSharing } from './refuse-stale-sharing.ts'
import { renewLink, revokeLink, shareGift } from './share-gift.ts'
import { photoQuery, sendPhoto } from './show-photos.ts'

async function ownOrder(req: PayloadRequest): Promise<Order> {
  const order = await readOrder(req, routeId(req))
  actorFor(req, order)
  return order
}

/** A change by the customer, or by an admin for them. It responds with the new state of things. */
function change<Body extends object>(
  route: `${'post' | 'delete'} ${string}`,
  body: z.core.$ZodType<Body>,
  work: (req: PayloadRequest, order: LockedOrder, body: Body) => Promise<void>,
  access: Rule = loggedIn,
): Endpoint {
  const [method, name] = route.split(' ') as ['post' | 'delete', string]
  return endpoint({
    method,
    path: `/orders/:id/${name}`,
    access,
    rateLimit: { name: 'sharing', max: 240, minutes: 10 },
    body: z.intersection(z.object({ seen: seenSchema }), body),
    handle: ({ req: outer, body: { seen, ...input } }) =>
      withLockedOrder(outer, routeId(outer), async (req, order) => {
        const actor = actorFor(req, order)
        if (seen) refuseStaleSharing(await readSharing(req, order), seen, input)
        await work(req, order, input as Body)
        if (actor === 'admin') {
          await recordAudit(req, 'order.share', `Sharing changed (${route}): order ${order.number}`)
        }
        return readSharing(req, await readOrder(req, order.id))
      }),
  })
}

const nothing = z.object({})

export const sharingEndpoints = [
  endpoint({
    method: 'get',
    path: '/orders/:id/share',
    access: loggedIn,
    handle: async ({ req }) => readSharing(req, await ownOrder(req)),
  }),
  endpoint({
    method: 'get',
    path: '/orders/:id/share/photo',
    access: loggedIn,
    query: photoQuery,
    handle: async ({ req, query }) => sendPhoto(req, await ownOrder(req), query),
  }),
  endpoint({
    method: 'get',
    path: '/orders/:id/share/message',
    access: loggedIn,
    handle: async ({ req }) => sendMessage(req, await ownOrder(req)),
  }),
  change('post share', shareSchema, shareGift),
  change('delete share', nothing, revokeLink),
  change('post share/renew', nothing, renewLink),
  change('delete share/photo', removePhotoSchema, removePhoto),
  change('post share/photo/move', movePhotoSchema, movePhoto),
  change('delete share/message', nothing, removeMessage),
  change('post share/example', nothing, askForExample, admins),
  change('post share/example-consent', z.object({ consent: z.boolean() }), setExampleConsent),
  change('post share/mail', giftMailSchema, addressGift),
  change('delete share/mail', nothing, (req, order) => addressGift(req, order, null)),
  change('post surprise', z.object({ surprise: z.boolean() }), async (req, order, choice) => {
    if (choice.surprise && order.theme.quiet) {
      throw new Refusal(409, 'A memorial song cannot be kept as a surprise.')
    }
    await changeOrder(req, order, choice)
  }),
  change('post sample-consent', z.object({ consent: z.boolean() }), (req, order, { consent }) =>
    setSampleConsent(req, order, consent),
  ),
]
