import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { projectRoot } from '../../../cms/adapters/paths.ts'
import { unpackArchive } from '../../../cms/cli/backup/archive.ts'
import { comparable, corrected, withoutAdditions } from '../../releases/comparable.ts'
import { audioFile, checksum, soundChecksum } from '../../support/audio-files.ts'
import { Client, must } from '../../support/client.ts'
import { runCommand } from '../../support/command-line.ts'
import { pageAt } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import {
  aPlayedGift,
  aTickedDraft,
  leaveFor,
  outcomesFor,
  playGift,
  sweep,
} from '../../support/follow-ups.ts'
import { waitForMail } from '../../support/inbox.ts'
import { emptyDatabase } from '../../support/live-settings.ts'
import { payments } from '../../support/orders.ts'
import { freshCode, logIn } from '../../support/people.ts'
import { scratchFolder } from '../../support/scratch.ts'
import { shop } from '../../support/shop.ts'
import { startShop } from '../../support/start-shop.ts'

const RELEASES = globSync('tests/releases/*/backup.tar', { cwd: projectRoot }).map(dirname)

/** Otherwise the open offer would lapse, and every order be late, as soon as the shop starts. */
async function moveTimesForward(databaseUrl: string, ms: number) {
  const tables = await sql(
    `select format('%I.%I', table_schema, table_name) as name, array_agg(column_name::text) as times
      from information_schema.columns where data_type = 'timestamp with time zone'
        and (table_schema = 'public' and table_name <> 'security_event_hours' or table_name = 'job')
      group by 1`,
    [],
    databaseUrl,
  )
  const later = (column) => `"${column}" = "${column}" + interval '${ms} milliseconds'`
  const updates = tables.map(({ name, times }) => `update ${name} set ${times.map(later)}`)
  // Without triggers, since one of them keeps the audit log from being changed.
  await sql(['set local session_replication_role = replica', ...updates].join(';'), [], databaseUrl)
}

/** Restores the backup and starts a shop on it, which the helpers then use for the rest of the test. */
async function restore(backup: string, beforeUpgrade?: string) {
  const settings = { DATA_DIR: scratchFolder(), DATABASE_URL: await emptyDatabase() }
  await sql(
    `alter database "${new URL(settings.DATABASE_URL).pathname.slice(1)}" set timezone = 'UTC'`,
  )
  expect(await runCommand(['restore', backup], settings)).toMatchObject({ code: 0, stderr: '' })
  const manifest = await unpackArchive(backup, scratchFolder())
  const movedMs = Math.floor((Date.now() - Date.parse(manifest.createdAt)) / 1000) * 1000
  await moveTimesForward(settings.DATABASE_URL, movedMs)
  if (beforeUpgrade) await sql(beforeUpgrade, [], settings.DATABASE_URL)

  onTestFinished((await startShop(settings)).stop)
  vi.stubEnv('TEST_SHOP_DIR', settings.DATA_DIR)
  onTestFinished(() => void vi.unstubAllEnvs())
  return { manifest, movedMs, dataDir: settings.DATA_DIR }
}

async function logEveryoneIn(people) {
  const clients = { visitor: new Client() }
  for (const [name, { email, password, device }] of Object.entries<any>(people)) {
    const client = (clients[name] = new Client())
    client.cookies.set('device-token', device)
    await must(client.post('/api/users/login', { email, password }))
    const { totpSecret } = shop().accounts[name]
    if (totpSecret)
      await must(client.post('/api/mfa/verify', { code: await freshCode(totpSecret) }))
  }
  return clients as Record<string, Client>
}

async function finishOpenOrders({ customer, artist, admin }, { offered, pending }, email: string) {
  const file = audioFile('mp3')
  await must(artist.post(`/api/orders/${offered}/accept`))
  const { doc } = await must(
    artist.upload('/api/songs', file, { order: offered, ticked: ['name'] }),
  )
  await must(admin.post(`/api/songs/${doc.id}/release`))
  await waitForMail(email, 'Your song is ready')
  const download = await customer.get(`/api/orders/${offered}/download`)
  expect(soundChecksum(download.bytes)).toBe(soundChecksum(file.buffer))

  const { sessionId } = await must(customer.post(`/api/orders/${pending}/checkout`))
  await payments().pay(sessionId)
  const verified = await customer.post('/api/verify-payment-and-create-order', { sessionId })
  expect(verified.body).toMatchObject({ success: true, orderId: pending })
}

/** The first release had its occasions and genres in the source, and no names on its orders. */
async function expectCatalogueWhole(admin: Client) {
  const { occasions, genres } = await must(admin.get('/api/catalogue'))
  expect([occasions.length, genres.length]).toEqual([6, 13])
  const { docs } = await must(admin.get('/api/orders?depth=0&limit=100'))
  for (const { occasion, genre, theme, genreName } of docs) {
    expect(occasions.find(({ key }) => key === occasion)).toMatchObject(theme)
    expect(genres.find(({ key }) => key === genre).name).toBe(genreName)
  }
  expect(await pageAt('/sitemap.xml')).toContain('/memorial-songs')
  expect(await must(admin.get('/preview/proposal-songs'))).toContain('Proposal Songs')
}

/** Neither the old drafts and orders nor a gift that is first played now, and nothing that the restore may repeat. */
async function expectNobodyFollowedUp(customer: Client, id: string) {
  await playGift({ id, customer })
  await sql(`update gifts set first_played_at = now() - interval '49 hours'`)
  await sql(`update drafts set changed_at = now() - interval '25 hours'`)
  const dueBeforeRestore = await aTickedDraft()
  await leaveFor(dueBeforeRestore.customer, 25)
  await sweep()
  expect(await outcomesFor(dueBeforeRestore.customer)).toEqual([
    expect.stringContaining('restored'),
  ])
  expect(
    await sql('select distinct why_not from follow_ups where user_id <> $1', [
      dueBeforeRestore.customer.id,
    ]),
  ).toEqual([{ why_not: 'The order is from before the shop sent follow-up mails.' }])

  await sql(`delete from payload_kv where key = 'restored'`)
  const newOrder = await aPlayedGift()
  await sweep()
  expect(await outcomesFor(newOrder.customer)).toEqual(['sent'])
}

test('there is a backup of the first release', () => {
  expect(RELEASES).toContain(join('tests/releases', '1'))
})

test.each(RELEASES)(
  'the shop in %s opens whole, and its open orders can be finished',
  async (release) => {
    const read = (name: string) => readFileSync(join(projectRoot, release, name), 'utf8')
    const { people, orders } = JSON.parse(read('shop.json'))
    const { manifest, movedMs, dataDir } = await restore(join(projectRoot, release, 'backup.tar'))

    const files = manifest.entries.filter(({ name }) => name.startsWith('files/'))
    expect(files.length).toBeGreaterThan(0)
    for (const { name, sha256 } of files) {
      expect(checksum(readFileSync(join(dataDir, name))), name).toBe(sha256)
    }

    // An older demo gains a login for support, which its recorded list of users does not have.
    const support = await logIn(shop().accounts.support)
    await sql(`delete from users where id = $1 and role = 'support'`, [support.id])

    const clients = await logEveryoneIn(people)
    for (const line of read('responses.jsonl').trim().split('\n')) {
      const { person, path, ...recorded } = JSON.parse(corrected(line))
      const now = comparable(await clients[person].get(path), movedMs)
      const response = withoutAdditions(now, recorded)
      // A later version may add fields, rows and columns. It may neither drop nor change one.
      expect.soft(response, `${path} for the ${person}`).toMatchObject(recorded)
    }
    expect(await pageAt('/faq')).toContain('Can Zoë sing for $27.50?')
    expect(await pageAt('/')).toContain('Encore 歌')
    // Without this record, a live shop is open too.
    expect(await sql(`select from payload_kv where key = 'opening'`)).toEqual([])

    await expectCatalogueWhole(clients.admin)

    await finishOpenOrders(clients, orders, people.customer.email)
    await expectNobodyFollowedUp(clients.customer, orders.offered)
  },
)

test("the first release's discounts and open checkouts become payments, to the cent", async () => {
  const folder = join(projectRoot, 'tests/releases/1')
  const { people, orders } = JSON.parse(readFileSync(join(folder, 'shop.json'), 'utf8'))
  const [orderId, checkoutId] = [orders.pending, crypto.randomUUID()]
  const request = {
    orderId,
    description: 'Order',
    email: people.customer.email,
    lines: [{ name: 'Premium Song', price: 4999 }],
    shipTo: [],
    successUrl: 'https://example.com/paid',
    cancelUrl: 'https://example.com/unpaid',
    expiresAt: Math.floor(Date.now() / 1000) + 12 * 3600,
  }
  // The backup has neither, so they are written as that release wrote them.
  await restore(
    join(folder, 'backup.tar'),
    `update orders set amount_paid = 5666, promotion_code = 'THIRD' where total_price = 8499;
    update checkouts set amount = 5666 where amount = 8499;
    update checkouts set status = 'closed' where status = 'open';
    insert into checkouts (id, order_id, status, amount, expires_at, request, created_at) values ('${checkoutId}',
      '${orderId}', 'open', 4999, now() + interval '12 hours', '${JSON.stringify(request)}', now() + interval '10 minutes')`,
  )
  const { customer, admin } = await logEveryoneIn({
    customer: people.customer,
    admin: people.admin,
  })

  const { sessionId } = await must(customer.post(`/api/orders/${orderId}/checkout`))
  await payments().pay(sessionId)
  await must(customer.post('/api/verify-payment-and-create-order', { sessionId }))
  const paid = await must(customer.get(`/api/my-orders/${orderId}`))
  expect(paid.payments).toMatchObject([{ id: checkoutId, amount: 4999, lines: [{ price: 4999 }] }])

  const { docs } = await must(admin.get('/api/orders?depth=0&where[paidAt][exists]=true'))
  for (const order of docs) {
    const { docs: stored } = await must(
      admin.get(
        `/api/checkouts?depth=0&where[order][equals]=${order.id}&where[status][equals]=paid`,
      ),
    )
    expect(stored).toMatchObject([
      {
        kind: 'order',
        currency: 'usd',
        paidAt: order.paidAt,
        lines: order.lines,
        amount: order.amountPaid,
        discount: order.totalPrice - order.amountPaid,
        kept: order.amountPaid - order.amountRefunded,
      },
    ])
  }
  const discounted = docs.find(({ promotionCode }) => promotionCode === 'THIRD')
  expect(discounted).toMatchObject({ totalPrice: 8499, amountPaid: 5666, amountDiscounted: 2833 })
  const [payment] = (await must(customer.get(`/api/my-orders/${discounted.id}`))).payments
  expect(payment.discountCode).toBe('THIRD')
  // That release would have refunded 25.00 × 56.66 ÷ 84.99 = 16.67 for rush.
  expect(payment.lines.map(({ price, discount }) => price - discount)).toEqual([3332, 1667, 667])
})
