import type { Rows } from '../row.ts'
import { ADMIN, EVERYONE } from '../world.ts'

export const rows: Rows = {
  'GET /cms/visits': {
    who: ADMIN,
    call: () => ({ shows: ({ ok, body }) => ok && !body.includes('This page is for admins') }),
  },
  'GET /api/visits': { who: ADMIN },
  'GET /api/visits/pages': { who: ADMIN },
  'POST /api/count': { who: EVERYONE, call: () => ({ body: { source: { landing: '/' } } }) },
}
