import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { anyone, loggedIn } from '../../../access/rules.ts'
import {
  choiceSchema,
  linkSchema,
  MEMORY_LIMITS,
  type MemoryBook,
  memorySchema,
} from '../../../domain/brief/memories.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { actorFor } from '../../orders/record/order-access.ts'
import { type LockedOrder, readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { addMemory, readInvitation } from './contribute.ts'
import { changeLink, chooseMemories, deleteMemory } from './curate.ts'
import { readMemoryBook } from './memory-store.ts'
import { memoryData } from './personal-data.ts'
import { memories, memoryLinks } from './tables.ts'

const curating = {
  access: loggedIn,
  rateLimit: { name: 'curate-memories', max: 60, minutes: 60 },
}

function curate(
  outer: PayloadRequest,
  work: (req: PayloadRequest, order: LockedOrder) => Promise<void>,
): Promise<MemoryBook> {
  return withLockedOrder(outer, routeId(outer), async (req, order) => {
    actorFor(req, order)
    await work(req, order)
    return readMemoryBook(req, order)
  })
}

const tokenOf = (req: PayloadRequest): string => String(req.routeParams?.token)

export const memoriesFeature: Feature = {
  tables: { memories, memory_links: memoryLinks },
  personalData: memoryData,
  endpoints: [
    endpoint({
      method: 'get',
      path: '/orders/:id/memories',
      access: loggedIn,
      async handle({ req }) {
        const order = await readOrder(req, routeId(req))
        actorFor(req, order)
        return readMemoryBook(req, order)
      },
    }),
    endpoint({
      ...curating,
      method: 'post',
      path: '/orders/:id/memories/link',
      body: linkSchema,
      handle: ({ req: outer, body }) => curate(outer, (req, order) => changeLink(req, order, body)),
    }),
    endpoint({
      ...curating,
      method: 'post',
      path: '/orders/:id/memories/choose',
      body: choiceSchema,
      handle: ({ req: outer, body }) =>
        curate(outer, (req, order) => chooseMemories(req, order, body)),
    }),
    endpoint({
      ...curating,
      method: 'post',
      path: '/orders/:id/memories/delete',
      body: z.object({ id: z.guid().check(z.toLowerCase()) }),
      handle: ({ req: outer, body }) =>
        curate(outer, (req, order) => deleteMemory(req, order, body.id)),
    }),

    endpoint({
      method: 'get',
      path: '/memories/:token',
      access: anyone,
      handle: ({ req }) => readInvitation(req, tokenOf(req)),
    }),
    endpoint({
      method: 'post',
      path: '/memories/:token',
      access: anyone,
      // One office may write all the memories of several songs.
      rateLimit: { name: 'add-memory', max: 4 * MEMORY_LIMITS.perOrder, minutes: 60 },
      body: memorySchema,
      async handle({ req, body }) {
        await addMemory(req, tokenOf(req), body)
        return Response.json({ received: true }, { status: 201 })
      },
    }),
  ],
}
