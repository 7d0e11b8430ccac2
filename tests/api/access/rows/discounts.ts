import { newCode } from '../../../support/discounts.ts'
import type { Rows } from '../row.ts'
import { collectionRows } from '../standard-rows.ts'
import { ADMIN, EVERYONE, NOBODY, once } from '../world.ts'

/** No two rows may share a code, so each reading gives a new one. */
const data = {
  get code() {
    return newCode()
  },
  percentOff: 10,
}
const doc = once((world) => world.add('discounts', data))

export const rows: Rows = {
  ...collectionRows('discounts', {
    read: ADMIN,
    update: ADMIN,
    bulkUpdate: NOBODY,
    delete: ADMIN,
    create: { who: ADMIN, data },
    doc,
  }),
  'POST /api/check-discount': {
    who: EVERYONE,
    call: async (world) => ({ body: { code: (await doc(world)).code } }),
  },
}
