import { expect, test } from 'vitest'
import { anyone } from '../../cms/access/rules.ts'
import { assemble } from '../../cms/http/assemble.ts'

const access = { create: anyone, read: anyone, update: anyone, delete: anyone }

test('a collection that leaves out an access rule keeps the shop from starting', () => {
  const collections = [{ slug: 'notes', fields: [], access: { read: anyone, create: anyone } }]
  expect(() => assemble([{ collections }])).toThrow('"notes" has no access rule for update, delete')
})

test("another feature's hook runs after the collection's own", () => {
  const [own, added] = [() => {}, () => {}]
  const { collections } = assemble([
    { hooks: { notes: { beforeDelete: [added] } } },
    { collections: [{ slug: 'notes', fields: [], access, hooks: { beforeDelete: [own] } }] },
  ])
  expect(collections[0].hooks.beforeDelete).toEqual([own, added])
})
