import { onTestFinished } from 'vitest'
import { must } from './client.ts'
import { unique } from './content.ts'
import { admin, visitor } from './people.ts'

export const catalogue = () => must(visitor().get('/api/catalogue'))

export const keysOf = (rows: { key: string }[]) => rows.map(({ key }) => key)

/** A row of the test's own. Afterwards it is deleted, or retired if an order has it. */
export async function newRow(list: string, fields: object = {}) {
  const owner = await admin()
  const { doc } = await must(owner.post(`/api/${list}`, { name: unique('Own'), ...fields }))
  const path = `/api/${list}/${doc.id}`
  onTestFinished(async () => {
    if ((await owner.delete(path)).status === 409) await must(owner.patch(path, { active: false }))
  })
  return { ...doc, path }
}

export const PACKAGE = {
  description: 'A verse and a chorus.',
  price: 1900,
  songMinutes: { min: 1, max: 2 },
  deliveryDays: { min: 4, max: 6 },
}
