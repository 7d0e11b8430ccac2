import { randomUUID } from 'node:crypto'
import sharp from 'sharp'
import { must } from '../../../support/client.ts'
import { unique } from '../../../support/content.ts'
import { videoFile } from '../../../support/pages.ts'
import { newEmail } from '../../../support/people.ts'
import { deliveredOrder, mp3, REVIEW, waitingReview } from '../fixtures.ts'
import type { Call, Rows } from '../row.ts'
import { collectionRows, found, globalRows } from '../standard-rows.ts'
import { ADMIN, DESK, EDITORS, EVERYONE, NOBODY, once, OWNER, type World } from '../world.ts'

const ARTIST = { name: 'Trying the rules', availability: false }
const SAMPLE = { title: 'Trying the rules', genre: 'pop', mood: 'happy', occasion: 'wedding' }
const FAQ = { question: 'Who may read this?', answer: 'Staff, while it is a draft.' }
const ADD_ON = {
  name: 'Not on sale',
  description: 'Only to try the rules',
  price: 100,
  active: false,
}

const square = sharp({ create: { width: 600, height: 600, channels: 3, background: 'teal' } })
const png = { name: 'square.png', mimeType: 'image/png', buffer: await square.png().toBuffer() }

/** Public documents that staff look after. The rules are tried on one of the tests' own. */
function publicRows(slug: string, data: object, more = {}, file?: typeof png, who = EDITORS): Rows {
  return collectionRows(slug, {
    read: EVERYONE,
    update: who,
    delete: who,
    create: { who, data, file },
    doc: once((world) => world.add(slug, data, file)),
    ...more,
  })
}

const FILES = { hasFiles: true, bulkUpdate: NOBODY }
const PAGES = { read: EDITORS, update: EDITORS, versions: EDITORS }

// An address can be given only once, so these getters make a new one for each request.
const OWN_PAGE = {
  get title() {
    return unique('Trying the rules')
  },
}
const REDIRECT = {
  get from() {
    return `/${randomUUID()}`
  },
  to: { type: 'custom', url: '/faq' },
}
const ownPageRows = (slug: string) =>
  publicRows(slug, OWN_PAGE, { versions: EDITORS, bulkUpdate: NOBODY })

const anyArtist = async (world: World): Promise<Call> => ({
  id: (await found('artists')(world)).id,
})
const theReview = once(waitingReview)
const contact = () => ({
  fullName: 'A visitor',
  email: newEmail(),
  phone: '555 0100',
  subject: 'other',
  message: 'Trying the rules',
})

async function newMessage(world: World) {
  const body = contact()
  await must(world.customer.post('/api/send-contact-email', body))
  return found('contact-messages', () => `where[email][equals]=${body.email}`)(world)
}
const theMessage = once(newMessage)

/** Deleting is tried on a new document each time. */
function deletionRows(slug: string, doc: (world: World) => Promise<{ id: string }>): Rows {
  const all = Object.entries(collectionRows(slug, { read: NOBODY, delete: ADMIN, doc }))
  return Object.fromEntries(all.filter(([route]) => route.startsWith('DELETE')))
}

export const rows: Rows = {
  ...publicRows('artists', ARTIST, { versions: EDITORS }),
  'GET /api/artists/:id/workload': { who: EDITORS, call: anyArtist },
  'PATCH /api/artists/:id/workload': { who: EDITORS, call: anyArtist },
  'GET /api/artists/:id/rates': { who: ADMIN, call: anyArtist },
  'PATCH /api/artists/:id/rates': { who: ADMIN, call: anyArtist },
  'POST /api/artists/:id/photo': {
    who: EDITORS,
    async call(world) {
      const photo = (await found('photos')(world)).id
      return { id: (await world.add('artists', ARTIST)).id, body: { photo } }
    },
  },
  ...publicRows('samples', SAMPLE, FILES, mp3),
  ...publicRows('photos', { alt: 'A square' }, FILES, png),
  ...publicRows('faqs', FAQ, { versions: EDITORS }),
  'POST /api/reorder': {
    who: EDITORS,
    async call(world) {
      const [moved, { id, _order: key }] = [
        await world.add('faqs', FAQ),
        await world.add('faqs', FAQ),
      ]
      const move = { docsToMove: [moved.id], newKeyWillBe: 'greater', target: { id, key } }
      return { body: { collectionSlug: 'faqs', orderableFieldName: '_order', ...move } }
    },
  },

  ...collectionRows('legal-pages', {
    ...PAGES,
    bulkUpdate: NOBODY,
    doc: once(found('legal-pages')),
  }),
  ...ownPageRows('pages'),
  ...ownPageRows('posts'),
  ...publicRows('videos', {}, FILES, videoFile()),
  ...collectionRows('redirects', {
    read: EDITORS,
    update: EDITORS,
    bulkUpdate: NOBODY,
    delete: EDITORS,
    create: { who: EDITORS, data: REDIRECT },
    doc: once((world) => world.add('redirects', REDIRECT)),
  }),
  ...globalRows('other-pages', { read: EDITORS, update: EDITORS }),
  ...globalRows('home-page', PAGES),
  ...globalRows('how-it-works-page', PAGES),
  ...globalRows('brand', { read: EVERYONE, update: EDITORS }),
  ...globalRows('menus', { read: EDITORS, update: EDITORS }),
  ...globalRows('banner', { read: EDITORS, update: EDITORS }),
  ...collectionRows('mail-wordings', {
    read: EDITORS,
    update: EDITORS,
    bulkUpdate: NOBODY,
    doc: once(found('mail-wordings')),
  }),
  'POST /api/mail-wordings/preview': { who: EDITORS, call: () => ({ body: { mail: 'receipt' } }) },
  'POST /api/mail-wordings/test': { who: EDITORS, call: () => ({ body: { mail: 'receipt' } }) },
  ...publicRows('logos', { name: 'A square' }, FILES, png),
  'GET /api/brand-pictures/:name': { who: EVERYONE, call: () => ({ id: 'icon.png' }) },
  'GET /api/mail-logos/:name': {
    who: EVERYONE,
    call: () => ({ id: 'gone.png', query: 'width=44&height=44' }),
  },
  ...globalRows('figures', { read: EDITORS, update: EDITORS }),
  'GET /api/copy-references': { who: EDITORS },
  'GET /api/publication': { who: EDITORS },

  ...publicRows('add-ons', ADD_ON, { bulkUpdate: NOBODY }, undefined, ADMIN),
  ...globalRows('terms-of-sale', { read: EVERYONE, update: ADMIN }),
  ...globalRows('legal-details', { read: EVERYONE, update: ADMIN }),
  'POST /api/globals/legal-details': { who: ADMIN, status: 400 },
  ...globalRows('tax-settings', { read: ADMIN, update: ADMIN }),
  'POST /api/globals/tax-settings': { who: ADMIN, call: () => ({ body: { mode: 'off' } }) },
  'GET /api/tax': { who: ADMIN },
  'GET /api/tax/codes/:code': { who: ADMIN, call: () => ({ id: 'txcd_10000000' }) },
  ...globalRows('shop-settings', { read: ADMIN, update: ADMIN }),

  ...collectionRows('reviews', { read: EDITORS, update: EDITORS, doc: theReview }),
  ...deletionRows('reviews', waitingReview),
  'POST /api/reviews': {
    who: OWNER,
    unlimited: 'A delivered order takes one review',
    call: async (world) => ({ body: { ...REVIEW, order: (await deliveredOrder(world)).id } }),
  },
  'GET /api/reviews/mine': {
    who: OWNER,
    async call(world) {
      await theReview(world)
      return { shows: ({ body }) => body.reviewedOrders.length > 0 }
    },
  },

  ...collectionRows('contact-messages', { read: DESK, update: DESK, doc: theMessage }),
  ...deletionRows('contact-messages', newMessage),
  'GET /api/contact-messages/:id/sheet': { who: DESK, call: theMessage },
  'POST /api/contact-messages/:id/answers': {
    who: DESK,
    call: async (world) => ({ id: (await theMessage(world)).id, body: { text: 'An answer' } }),
  },
  'GET /api/customers': { who: DESK },
  'GET /api/customers/:id': { who: DESK, call: ({ customer }) => ({ id: customer.id }) },
  'GET /cms/customers': {
    who: DESK,
    call: () => ({ shows: ({ bytes }) => bytes.includes('customers-desk') }),
  },
  'POST /api/send-contact-email': { who: EVERYONE, call: () => ({ body: contact() }) },
}
