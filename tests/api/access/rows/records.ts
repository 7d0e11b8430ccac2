import { aFailedMail } from '../../../support/inbox.ts'
import { newEmail } from '../../../support/people.ts'
import { mp3, theOrder } from '../fixtures.ts'
import type { Rows } from '../row.ts'
import { collectionRows, found } from '../standard-rows.ts'
import { ADMIN, EVERYONE, once, EDITORS } from '../world.ts'

const rejectedUpload = once(async (world) => {
  await world.editor.upload('/api/photos', mp3)
  return found('rejected-uploads')(world)
})
const mailToCustomer = found(
  'mails',
  async (world) => `where[order][equals]=${(await theOrder(world)).id}`,
)

export const rows: Rows = {
  ...collectionRows('mails', { read: ADMIN, doc: once(mailToCustomer) }),
  'POST /api/mails/:id/send-again': { who: ADMIN, call: () => aFailedMail(newEmail()) },
  'POST /api/mails/send-again': { who: ADMIN },
  'POST /api/mails/test': { who: EDITORS },
  ...collectionRows('audit-records', { read: ADMIN, doc: once(found('audit-records')) }),
  ...collectionRows('rejected-uploads', { read: ADMIN, doc: rejectedUpload }),
  'POST /api/security-monitor': { who: ADMIN, call: () => ({ body: { action: 'get_alerts' } }) },
  'GET /api/health': { who: EVERYONE },
}
