import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { type Row, type Rows, tryRow } from './row.ts'
import { EVERYONE, LOGGED_IN, makeWorld, type World } from './world.ts'

const here = import.meta.dirname
const printed = execFileSync(process.execPath, [join(here, 'print-routes.ts')], {
  encoding: 'utf8',
})
const routes: Record<string, { ours: boolean; rateLimited: boolean }> = JSON.parse(printed)

const table: Rows = {}
for (const file of readdirSync(join(here, 'rows'))) {
  Object.assign(table, (await import(join(here, 'rows', file))).rows)
}
const rows = Object.entries(table)

let world: World
beforeAll(async () => {
  world = await makeWorld()
  return world.tidyUp
})

test('every route of the shop has a row in tests/api/access/rows', () => {
  expect(Object.keys(routes).filter((route) => !table[route])).toEqual([])
})

test('every row is about a route that exists, so that no refusal is a mere 404', () => {
  const outsideConfig = /^\w+ \/(cms|api\/(health|count)$)/
  expect(
    Object.keys(table).filter((route) => !routes[route] && !outsideConfig.test(route)),
  ).toEqual([])
})

test('docs/reference/api.md lists every route, collection and global, and no route that is gone', () => {
  const manual = readFileSync(join(here, '../../../docs/reference/api.md'), 'utf8')
  const shape = (route: string) => route.replace(' /api/', ' /').replace(/:\w+/g, ':')
  const listed: string[] = (manual.match(/(?<=^\| `)[A-Z]+ \/[^`]+/gm) ?? []).map(shape)
  // Payload's own routes of a collection or global, and ours that stand in for them, go by its slug.
  function isListed(route: string) {
    const slug = /\/api\/(?:globals\/)?([\w-]+)/.exec(route)?.[1]
    const isStandard = !routes[route]?.ours || /^PATCH \/[\w-]+(\/:)?$/.test(shape(route))
    return listed.includes(shape(route)) || (isStandard && manual.includes(`\`${slug}\``))
  }
  const all = [
    ...Object.keys(routes).filter((route) => route.includes(' /api/')),
    'GET /api/health',
    'POST /api/count',
  ]
  expect(all.filter((route) => !isListed(route))).toEqual([])
  expect(listed.filter((route) => !all.map(shape).includes(route))).toEqual([])
})

test('whatever an outsider can post has a rate limit, or a row that says why not', () => {
  const careless = rows.filter(([route, { who, unlimited }]) => {
    const isOpen = who.some((role) => ['visitor', 'customer', 'artist'].includes(role))
    return (
      isOpen &&
      !route.startsWith('GET') &&
      routes[route]?.ours &&
      !routes[route].rateLimited &&
      !unlimited
    )
  })
  expect(careless.map(([route]) => route)).toEqual([])
})

function testRow([route, row]: [string, Row]) {
  const who = row.who.length === EVERYONE.length ? 'everyone' : row.who.join(', ') || 'nobody'
  test(`${route} is for ${who}`, async () => {
    const expected = EVERYONE.map((role) => [role, row.who.includes(role) ? 'allowed' : 'refused'])
    expect(await tryRow(world, route, row)).toEqual(Object.fromEntries(expected))
  })
}

rows.filter(([, row]) => !row.endsLogin).forEach(testRow)

test('everyone stayed logged in, so each refusal was of their role', async () => {
  for (const role of LOGGED_IN) {
    expect((await must(world[role].get('/api/users/me'))).user?.role, role).toBe(
      /admin|editor|support|artist|customer/.exec(role)?.[0],
    )
  }
})

rows.filter(([, row]) => row.endsLogin).forEach(testRow)
