import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import {
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { findFreePort } from '../../../cms/adapters/ports.ts'
import { audioFile, checksum } from '../../support/audio-files.ts'
import { runCommand } from '../../support/command-line.ts'
import { runJob, sql } from '../../support/database.ts'
import { emptyDatabase, liveSettings } from '../../support/live-settings.ts'
import { aDeliveredOrder } from '../../support/order-states.ts'
import { visitor } from '../../support/people.ts'
import { scratchFolder } from '../../support/scratch.ts'
import { shop, shopDir } from '../../support/shop.ts'

const storedFiles = (dataDir: string) => globSync('files/*/*', { cwd: dataDir }).sort()

/** The files that rows name, image sizes included. */
async function namedFiles() {
  const named = new Set<string>()
  for (const slug of globSync('*', { cwd: join(shopDir(), 'files'), exclude: ['set-aside'] })) {
    const cells = (await sql(`select * from ${slug.replaceAll('-', '_')}`)).flatMap(Object.entries)
    for (const [column, value] of cells) {
      if (column.endsWith('filename') && value) named.add(`files/${slug}/${value}`)
    }
  }
  return [...named].sort()
}

test('each response carries an id of its own', async () => {
  const responses = await Promise.all(
    ['/api/faqs', '/api/nothing', '/cms'].map((path) => visitor().get(path)),
  )
  const ids = responses.map(({ headers }) => headers.get('x-request-id'))
  expect([...new Set(ids)]).toEqual(Array(3).fill(expect.stringMatching(/^[\da-f-]{36}$/)))
})

test('the doctor names each thing to mend, and passes the rest', async () => {
  const endpoint = {
    url: 'https://songs.example.com/api/stripe-webhook',
    status: 'enabled',
    enabled_events: ['checkout.session.completed'],
  }
  const stripe = createServer((_, response) => response.end(JSON.stringify({ data: [endpoint] })))
  await once(stripe.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void stripe.close())

  const { code, stdout } = await runCommand(
    ['doctor'],
    liveSettings({
      DATA_DIR: shopDir(),
      SMTP_URL: `smtp://127.0.0.1:${await findFreePort()}`,
      STRIPE_API_URL: `http://127.0.0.1:${(stripe.address() as AddressInfo).port}`,
    }),
  )
  expect(stdout).toMatch(/^FAIL +Database +The database holds demo accounts/m)
  expect(stdout).toMatch(/^FAIL +Mail .*\n +Check the host, port and login in SMTP_URL/m)
  expect(stdout).toMatch(/^FAIL +Webhook .*also send these events: checkout.session.expired,/m)
  expect(stdout.match(/(?<=^ok +)\w+/gm)).toEqual([
    'Migrations',
    'Storage',
    'Files',
    'ffmpeg',
    'Stripe',
    'Permissions',
    'Tax',
  ])
  expect(code).toBe(1)
})

test('a backup of the running shop comes back whole, and overwrites nothing unasked', async () => {
  const order = await aDeliveredOrder({ file: audioFile('wav') })
  const archive = join(scratchFolder(), 'shop.tar')
  expect(await runCommand(['backup', archive], { DATA_DIR: shopDir() })).toMatchObject({
    code: 0,
    stderr: '',
  })

  const place = { DATA_DIR: scratchFolder(), DATABASE_URL: await emptyDatabase() }
  const restore = (flags: string[], changes = {}) =>
    runCommand(['restore', archive, ...flags], liveSettings({ ...place, ...changes }))
  expect((await restore([], { PAYLOAD_SECRET: randomUUID() })).stderr).toContain(
    'another PAYLOAD_SECRET',
  )
  expect(storedFiles(place.DATA_DIR)).toEqual([])
  expect(await restore([])).toMatchObject({ code: 0, stderr: '' })

  const restored = (query: string) => sql(query, [], place.DATABASE_URL)
  for (const query of [
    'select id, story, song_id from orders order by id',
    'select * from authenticators order by 1',
    'select name, cron from pgboss.schedule order by 1',
  ]) {
    expect(await restored(query)).toEqual(await sql(query))
  }
  await expect(restored('delete from audit_records')).rejects.toThrow('cannot be changed')
  const [song] = await restored(`select filename from songs where id = '${order.songId}'`)
  expect(checksum(readFileSync(join(place.DATA_DIR, 'files/songs', song.filename)))).toBe(
    checksum(order.file.buffer),
  )
  expect(storedFiles(place.DATA_DIR)).toEqual(await namedFiles())

  await restored(`update orders set story = 'Changed since'`)
  const changed = async () =>
    (await restored(`select 1 from orders where story = 'Changed since'`)).length
  expect((await restore([])).stderr).toContain('Add --overwrite')
  expect((await restore(['--overwrite'], { DATABASE_URL: shop().databaseUrl })).stderr).toContain(
    'stop it first',
  )
  expect(await changed()).toBeGreaterThan(0)
  const elsewhere = {
    PAYLOAD_SECRET: randomUUID(),
    DATABASE_URL: `${place.DATABASE_URL}?uselibpqcompat=true`,
  }
  expect(await restore(['--overwrite', '--new-secret'], elsewhere)).toEqual({
    code: 0,
    stdout: expect.stringContaining('reset-mfa'),
    stderr: '',
  })
  expect(await changed()).toBe(0)
})

test('what a killed upload left is swept away, and nothing else', async () => {
  const age = (path: string, hours: number) => {
    const then = new Date(Date.now() - hours * 3_600_000)
    utimesSync(join(shopDir(), path), then, then)
    return path
  }
  const leave = (path: string, hours: number) => {
    if (path.startsWith('scratch')) mkdirSync(join(shopDir(), path), { recursive: true })
    else writeFileSync(join(shopDir(), path), 'half a song')
    return age(path, hours)
  }
  const shift = (by: string) =>
    sql(`update payload_migrations set created_at = created_at + $1::interval`, [by])
  await shift('-1 day')
  onTestFinished(async () => void (await shift('1 day')))

  const files = await namedFiles()
  const kept = [
    ...files.map((path) => age(path, 5)),
    leave('files/songs/being-saved.mp3', 0),
    leave('files/songs/of-an-earlier-database.mp3', 48),
    leave('scratch/being-received', 0),
  ]
  const left = [leave('files/songs/stray.mp3', 5), leave('scratch/abandoned', 5)]
  onTestFinished(() => {
    for (const path of kept.slice(files.length)) rmSync(join(shopDir(), path), { recursive: true })
  })
  await runJob('sweep-stray-files')
  expect([...kept, ...left].filter((path) => existsSync(join(shopDir(), path)))).toEqual(kept)
})
