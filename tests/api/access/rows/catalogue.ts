import { unique } from '../../../support/content.ts'
import type { Rows } from '../row.ts'
import { collectionRows, found, globalRows } from '../standard-rows.ts'
import { ADMIN, EVERYONE, NOBODY, once, EDITORS } from '../world.ts'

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

function listRows(slug: string, data: object, who = EDITORS, more = {}): Rows {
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
  ...listRows('occasions', retired(), EDITORS, { versions: EDITORS }),
  ...listRows('genres', retired(), EDITORS, { versions: EDITORS }),
  ...listRows('moods', retired(), EDITORS, { versions: EDITORS }),
  ...listRows('packages', PACKAGE, ADMIN),
  ...globalRows('builder-hints', { read: EDITORS, update: EDITORS }),

  ...collectionRows('occasion-pages', {
    read: EDITORS,
    update: EDITORS,
    versions: EDITORS,
    bulkUpdate: NOBODY,
    doc: once(found('occasion-pages')),
  }),
  // The page goes with its occasion.
  'POST /api/occasion-pages': {
    who: EDITORS,
    call: async (world) => ({ body: { occasion: (await world.add('occasions', retired())).key } }),
  },
}
