import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { projectRoot } from '../../cms/adapters/paths.ts'
import { findFreePort } from '../../cms/adapters/ports.ts'
import { endChild } from '../../cms/adapters/processes.ts'
import { parseEnvFile } from '../../cms/adapters/settings.ts'
import { sql } from '../support/database.ts'
import { newEmail } from '../support/people.ts'
import { scratchFolder } from '../support/scratch.ts'
import { shop } from '../support/shop.ts'
import { cleanEnvironment } from '../support/start-shop.ts'
import { waitFor } from '../support/wait-for.ts'

/** The services as Compose's own parser makes them, given this `.env`. It needs no Docker engine. */
function composedWith(envFile: string) {
  const cwd = scratchFolder()
  copyFileSync(join(projectRoot, 'docker-compose.yml'), join(cwd, 'docker-compose.yml'))
  writeFileSync(join(cwd, '.env'), envFile)
  const args = ['--profile', 'https', 'config', '--format', 'json']
  const printed = execFileSync('docker-compose', args, { cwd, env: cleanEnvironment() })
  // It prints each $ twice, so that its output can be read again.
  return JSON.parse(String(printed).replaceAll('$$', '$')).services
}

/** Runs the Compose file's Caddy before the shop. Gives a way to ask who the shop takes a visitor for. */
async function startCaddy(cdnRanges: string) {
  const port = await findFreePort()
  const { caddy } = composedWith(
    `SHOP_URL=http://localhost:${port}\nPORT=${new URL(shop().shopUrl).port}\nCDN_RANGES='${cdnRanges}'`,
  )
  expect(caddy.network_mode).toBe('host')
  const home = scratchFolder()
  const server = spawn('caddy', ['run', '--config', join(projectRoot, 'Caddyfile')], {
    env: { PATH: process.env.PATH, HOME: home, ...caddy.environment },
    stdio: 'ignore',
  })
  onTestFinished(() => endChild(server))

  async function send(host: string, path: string, headers = {}, body?: object) {
    const method = body ? 'POST' : 'GET'
    const all = { host: `localhost:${port}`, ...headers }
    const sent = request({ host, port, path, method, headers: all }).end(JSON.stringify(body))
    const [response] = await once(sent, 'response')
    return response.resume().statusCode
  }
  await waitFor('Caddy', () => send('127.0.0.1', '/api/health').catch(() => false))

  return async function seenAs(from: string, claimed: string) {
    const since = new Date()
    const wrong = { email: newEmail(), password: 'not the password' }
    expect(await send(from, '/api/users/login', { 'x-forwarded-for': claimed }, wrong)).toBe(401)
    const query = 'select ip_address from security_events where created_at >= $1'
    return waitFor('the failed login', async () => (await sql(query, [since]))[0]?.ip_address)
  }
}

test('behind Caddy each visitor has their own address, over IPv6 too, and cannot claim another', async () => {
  const seenAs = await startCaddy('')
  expect(await seenAs('127.0.0.1', '203.0.113.7')).toBe('127.0.0.1')
  expect(await seenAs('::1', '203.0.113.7')).toBe('::1')
})

test('a CDN is believed about its visitors, and nobody else is', async () => {
  const seenAs = await startCaddy('198.51.100.0/24 127.0.0.1/32')
  expect(await seenAs('127.0.0.1', '203.0.113.7')).toBe('203.0.113.7')
  expect(await seenAs('127.0.0.1', '192.0.2.1, 2001:db8::7')).toBe('2001:db8::7')
  expect(await seenAs('127.0.0.1', '203.0.113.8, 198.51.100.3')).toBe('203.0.113.8')
  expect(await seenAs('::1', '203.0.113.7')).toBe('::1')
})

test('a $ in a password survives Compose when it is typed into the example settings', () => {
  const secrets = /^#(SMTP_URL|PAYLOAD_SECRET|S3_SECRET_ACCESS_KEY|POSTGRES_PASSWORD)=('?).*$/gm
  const example = readFileSync(join(projectRoot, '.env.example'), 'utf8')
  const filledIn = example.replace(secrets, (_, name, quote) => `${name}=${quote}pa$word${quote}`)
  const withoutCompose = parseEnvFile(Buffer.from(filledIn))
  expect(Object.values(withoutCompose)).toEqual(Array(4).fill('pa$word'))
  const { shop: composed, database } = composedWith(filledIn)
  expect(composed.environment).toMatchObject(withoutCompose)
  expect(composed.environment.DATABASE_URL).toContain(':pa$word@')
  expect(database.environment.POSTGRES_PASSWORD).toBe('pa$word')
})
