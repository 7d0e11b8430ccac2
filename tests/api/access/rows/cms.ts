import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { projectRoot } from '../../../../cms/adapters/paths.ts'
import { must } from '../../../support/client.ts'
import { sql } from '../../../support/database.ts'
import { STORY, theOrder } from '../fixtures.ts'
import type { Call, Row, Rows } from '../row.ts'
import { collectionRows, found } from '../standard-rows.ts'
import { ADMIN, DESK, NOBODY, once, STAFF, type World } from '../world.ts'

const showsStory: Call['shows'] = ({ bytes }) => bytes.includes(STORY)

const storedValue = once(async () => (await sql('select id from payload_kv limit 1'))[0])

/** Each of the staff gets one under this key. */
async function newPreference({ editor, support, admin }: World) {
  const key = crypto.randomUUID()
  for (const person of [editor, support, admin])
    await must(person.post(`/api/payload-preferences/${key}`, { value: 1 }))
  return key
}
const ownPreference: Row = {
  who: STAFF,
  call: async (world) => ({ id: await newPreference(world), body: { value: 2 } }),
}

/** Tried on the admin's own. */
const preferenceRows = collectionRows('payload-preferences', {
  read: ADMIN,
  update: ADMIN,
  delete: ADMIN,
  doc: found(
    'payload-preferences',
    async (world) => `where[key][equals]=${await newPreference(world)}`,
  ),
})
const TAKEN_BY_KEY = /^(GET|DELETE) .*:id$/

const anyUser = ({ admin }: World) => ({ relationTo: 'users', value: admin.id })
const newLock = (world: World) => world.add('payload-locked-documents', { user: anyUser(world) })

/** Next names the CMS's one server function in its build. */
function serverFunctionId() {
  const manifest = join(projectRoot, 'cms/.next/server/server-reference-manifest.json')
  const actions = Object.entries<any>(JSON.parse(readFileSync(manifest, 'utf8')).node)
  return actions.find(([, { filename }]) => filename.endsWith('layout.tsx'))?.[0] as string
}

export const rows: Rows = {
  'GET /cms': { who: STAFF },
  'GET /cms/collections/orders/:id': {
    who: DESK,
    call: async (world) => ({ id: (await theOrder(world)).id, shows: showsStory }),
  },
  'POST /cms': {
    who: DESK,
    call: async (world) => ({
      headers: { 'next-action': serverFunctionId(), 'content-type': 'text/plain' },
      body: [
        {
          name: 'render-document',
          args: {
            collectionSlug: 'orders',
            docID: (await theOrder(world)).id,
            redirectAfterDelete: false,
          },
        },
      ],
      shows: showsStory,
    }),
  },
  'GET /api/access': {
    who: STAFF,
    call: () => ({ shows: ({ body }) => Boolean(body.canAccessAdmin) }),
  },

  ...collectionRows('payload-kv', { read: NOBODY, doc: storedValue }),
  ...collectionRows('payload-locked-documents', {
    read: STAFF,
    update: STAFF,
    delete: STAFF,
    doc: newLock,
  }),
  'POST /api/payload-locked-documents': {
    who: STAFF,
    call: (world) => ({ body: { user: anyUser(world) } }),
  },

  ...Object.fromEntries(
    Object.entries(preferenceRows).filter(([route]) => !TAKEN_BY_KEY.test(route)),
  ),
  'POST /api/payload-preferences': {
    who: STAFF,
    call: () => ({
      body: (me: { id: string }) => ({ key: 'own', user: { relationTo: 'users', value: me.id } }),
    }),
  },
  'POST /api/payload-preferences/:key': ownPreference,
  'GET /api/payload-preferences/:key': ownPreference,
  'GET /api/payload-preferences/count': { who: STAFF },
  'DELETE /api/payload-preferences/:key': ownPreference,
}
