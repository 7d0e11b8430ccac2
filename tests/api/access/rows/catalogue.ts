import { unique } from '../../../support/content.ts'
import type { Rows } from '../row.ts'
import { collectionRows, found, globalRows } from '../standard-rows.ts'
import { ADMIN, EVERYONE, NOBODY, once, STAFF } from '../world.ts'

/** No two rows may share a name, so each reading gives a new one. */
const retired = (fields = {}) => ({
  get name() {
    return unique('Trying the rules')
  },
  active: false,
  ...fields,
})

const PACKAGE = retired({
  description: 'Only to try the rules',
  price: 100,
  songMinutes: { min: 1, max: 2 },
  deliveryDays: { min: 1, max: 2 },
})

function listRows(slug: string, data: object, who = STAFF, more = {}): Rows {
  return collectionRows(slug, {
    read: EVERYONE,
    update: who,
    bulkUpdate: NOBODY,
    delete: who,
    create: { who, data },
    doc: once((world) => world.add(slug, data)),
    ...more,
  })
}

export const rows: Rows = {
  ...listRows('occasions', retired(), STAFF, { versions: STAFF }),
  ...listRows('genres', retired(), STAFF, { versions: STAFF }),
  ...listRows('moods', retired(), STAFF, { versions: STAFF }),
  ...listRows('packages', PACKAGE, ADMIN),
  ...globalRows('builder-hints', { read: STAFF, update: STAFF }),

  ...collectionRows('occasion-pages', {
    read: STAFF,
    update: STAFF,
    versions: STAFF,
    bulkUpdate: NOBODY,
    doc: once(found('occasion-pages')),
  }),
  // The page goes with its occasion.
  'POST /api/occasion-pages': {
    who: STAFF,
    call: async (world) => ({ body: { occasion: (await world.add('occasions', retired())).key } }),
  },
}
