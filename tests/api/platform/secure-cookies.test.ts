import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { newCustomer } from '../../support/people.ts'
import { shopDir } from '../../support/shop.ts'
import { cleanEnvironment } from '../../support/start-shop.ts'

test('a shop with an https address lets its cookies travel over https alone', async () => {
  const { email, password } = await newCustomer()
  const script = join(import.meta.dirname, '../../support/log-in-over-https.ts')
  const home = { DATA_DIR: shopDir(), SERENADE_HOME: shopDir() }
  const env = { ...cleanEnvironment(), ...home, SHOP_URL: 'https://shop.example' }
  const words = [script, JSON.stringify({ email, password })]
  const { stdout } = await promisify(execFile)(process.execPath, words, { env })

  const cookies: string[] = JSON.parse(stdout.trim().split('\n').at(-1))
  expect(cookies.join()).toContain('payload-token=')
  for (const flag of ['Secure', 'HttpOnly', 'SameSite=Lax']) {
    expect(cookies.filter((cookie) => !cookie.includes(`; ${flag}`))).toEqual([])
  }
})
