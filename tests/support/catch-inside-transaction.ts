// Run as a program beside a shop: queues a job and writes twice in a transaction, with a caught
// error in between.
import { sql } from '@payloadcms/db-postgres'
import { randomUUID } from 'node:crypto'
import { createLocalReq } from 'payload'
import { database } from '../../cms/adapters/database.ts'
import { queueJob } from '../../cms/adapters/job-queue.ts'
import { withShop } from '../../cms/cli/with-shop.ts'
import { inTransaction } from '../../cms/http/transaction.ts'

const faults = {
  nothing: async () => {},
  payloadError: (req) => req.payload.create({ collection: 'rejected-uploads', data: {}, req }),
  sqlError: (req) => database(req).execute(sql`select 1 / 0`),
}

const results = {}
await withShop(async (payload) => {
  for (const [name, fault] of Object.entries(faults)) {
    const data = { fileName: randomUUID(), fileSize: 1, validationErrors: ['Made by a test'] }
    const outcome = await inTransaction(await createLocalReq({}, payload), async (req) => {
      const write = () => payload.create({ collection: 'rejected-uploads', data, req })
      await queueJob(req, 'mail-gift', { orderId: data.fileName })
      await write()
      await fault(req).catch(() => {})
      await write().catch(() => {})
    }).then(
      () => 'committed',
      () => 'failed',
    )
    const where = { fileName: { equals: data.fileName } }
    const { docs } = await payload.delete({ collection: 'rejected-uploads', where })
    const jobs = await database({ payload }).execute(
      sql`select from pgboss.job where data->>'orderId' = ${data.fileName}`,
    )
    results[name] = { outcome, saved: docs.length, queued: jobs.rowCount }
  }
})
console.log(JSON.stringify(results))
process.exit(0)
