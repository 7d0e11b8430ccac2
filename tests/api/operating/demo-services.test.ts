import { statSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { expect, test } from 'vitest'
import { findFreePort } from '../../../cms/adapters/ports.ts'
import { runCommand } from '../../support/command-line.ts'
import { sql } from '../../support/database.ts'
import { mailsTo } from '../../support/inbox.ts'
import { signUpCustomer, visitor } from '../../support/people.ts'
import { control, shop, shopDir } from '../../support/shop.ts'

test("only the shop's own user can read the demo's secrets", () => {
  for (const name of ['demo.json', 'secrets.json', 'running.json']) {
    expect(statSync(join(shopDir(), name)).mode & 0o777, name).toBe(0o600)
  }
})

test('the private database listens on loopback and asks for its password', async () => {
  expect(await sql('show listen_addresses')).toEqual([{ listen_addresses: '127.0.0.1' }])
  const url = Object.assign(new URL(shop().databaseUrl), { password: 'mistyped' })
  await expect(new pg.Client(url.href).connect()).rejects.toThrow('password authentication failed')
})

test("the shop's port leads to the payment page but not to the simulator's API", async () => {
  const headers = { authorization: 'Bearer sk_test_simulated' }
  expect((await fetch(`${shop().paymentsUrl}/v1/products`, { headers })).status).toBe(200)
  expect((await visitor().get('/demo/payments/pay/checkout.css')).status).toBe(200)
  for (const path of ['v1/products', 'pay/..%2Fv1/products']) {
    expect((await visitor().get(`/demo/payments/${path}`, headers)).status, path).toBe(404)
  }
})

test('the switches do nothing without their secret path', async () => {
  const response = await fetch(new URL('/inbox/stop', shop().controlUrl), { method: 'POST' })
  expect(response.status).toBe(404)
})

test('a second shop is kept out of a data folder that is in use', async () => {
  const settings = { DATA_DIR: shopDir(), PORT: `${await findFreePort()}` }
  const { code, stderr } = await runCommand(['start'], settings)
  expect(code).toBe(1)
  expect(stderr).toMatch(/^A shop is already using /)
  expect((await visitor().get('/api/health')).status).toBe(200)
})

test('mail is still in the inbox after it restarts', async () => {
  const { email } = await signUpCustomer()
  await control('inbox/stop')
  const whileDown = await visitor().get('/demo/inbox')
  await control('inbox/start')
  expect(whileDown.status).toBe(503)
  expect(await mailsTo(email)).not.toEqual([])
})
