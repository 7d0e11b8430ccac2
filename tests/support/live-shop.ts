import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { generate } from 'otplib'
import { findFreePort } from '../../cms/adapters/ports.ts'
import { writeDemoFile } from '../../cms/demo/demo-file.ts'
import { must } from './client.ts'
import { runCommand } from './command-line.ts'
import { sql } from './database.ts'
import { liveSettings } from './live-settings.ts'
import { logIn, newEmail } from './people.ts'
import { shop, shopDir } from './shop.ts'
import { startShop } from './start-shop.ts'

const PRETEND_LIVE_KEY = `--import=${new URL('pretend-live-key.ts', import.meta.url)}`

/**
 * Starts an empty live shop with one admin, on the demo's inbox and simulator. Until `stop`, it is
 * the shop of every helper. Its admin is `owner`: `admin()` and `editor()` do not work there.
 */
export async function startLiveShop() {
  const [demo, demoDir] = [shop(), shopDir()]
  const folder = mkdtempSync(join(tmpdir(), 'serenade-live-'))
  const name = `live_${randomBytes(6).toString('hex')}`
  await sql(`create database ${name}`)
  const databaseUrl = new URL(name, demo.databaseUrl).href
  const shopUrl = `http://127.0.0.1:${await findFreePort()}`
  const settings = liveSettings({
    PORT: new URL(shopUrl).port,
    SHOP_URL: shopUrl,
    DATABASE_URL: databaseUrl,
    DATA_DIR: join(folder, 'data'),
  })
  let running = await startShop(settings)
  writeDemoFile(folder, { ...demo, shopUrl, databaseUrl })
  process.env.TEST_SHOP_DIR = folder

  const login = { email: newEmail('owner'), password: randomBytes(12).toString('hex') }
  await runCommand(['create-admin', login.email, '--password-stdin'], settings, login.password)
  const owner = await logIn(login)
  const { secret } = await must(owner.post('/api/mfa/enrol'))
  await must(owner.post('/api/mfa/verify', { code: await generate({ secret }) }))

  return {
    owner,
    async restartWithLiveKey() {
      await running.stop()
      running = await startShop({ ...settings, NODE_OPTIONS: PRETEND_LIVE_KEY })
    },
    async stop() {
      process.env.TEST_SHOP_DIR = demoDir
      await running.stop()
      await sql(`drop database ${name} with (force)`)
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
    },
  }
}
