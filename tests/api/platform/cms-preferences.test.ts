import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { admin, editor } from '../../support/people.ts'

test('resetting a CMS preference that one does not have is a 404, and touches nobody else’s', async () => {
  const [owner, colleague] = [await editor(), await admin()]
  const path = `/api/payload-preferences/${randomUUID()}`
  await must(owner.post(path, { value: 1 }))
  expect((await colleague.delete(path)).status).toBe(404)
  expect((await owner.delete(path)).status).toBe(200)
  expect((await owner.delete(path)).status).toBe(404)
})
