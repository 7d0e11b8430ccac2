import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { findFreePort, LOOPBACK } from '../../cms/adapters/ports.ts'
import { claimDataDir } from '../../cms/demo/services/data-lock.ts'
import { localInbox } from '../../cms/demo/services/local-inbox.ts'
import { privatePostgres } from '../../cms/demo/services/private-postgres.ts'

// Like a home folder: mode 700, and a space in its name.
const dataDir = mkdtempSync(join(tmpdir(), 'serenade data '))
const servers = []

async function startServer(choosePort?: () => Promise<number>) {
  const server = await privatePostgres(dataDir, 'password', choosePort)
  servers.push(server)
  await server.start()
  return server
}

async function ask({ url }, text: string) {
  const client = new pg.Client(url)
  await client.connect()
  return (await client.query(text).finally(() => client.end())).rows
}

beforeAll(async () => {
  await ask(await startServer(), `create table songs as select 'Für Élise' as title`)
}, 60_000)

afterAll(async () => {
  for (const server of servers) await server.stop()
  rmSync(dataDir, { recursive: true })
}, 60_000)

test('a start ends the server that a killed shop left behind, and keeps its data', async () => {
  const orphan = servers.at(-1)
  const server = await startServer()
  expect(await ask(server, `select title from songs where title ilike 'FÜR élise'`)).toHaveLength(1)
  await expect(ask(orphan, 'select 1')).rejects.toThrow('ECONNREFUSED')
})

test('locks left by a power cut are ignored, though their process id is in use again', async () => {
  await servers.at(-1).stop()
  const pid = process.ppid
  writeFileSync(join(dataDir, 'postgres/cluster/postmaster.pid'), `${pid}\n\n\n\n\n\n\nready\n`)
  writeFileSync(join(dataDir, 'running.json'), JSON.stringify({ pid, commandLine: 'serenade' }))

  await expect(claimDataDir(dataDir)).resolves.toBeDefined()
  expect(await ask(await startServer(), 'select title from songs')).toHaveLength(1)
})

async function occupy(port = 0) {
  const server = createServer().listen(port, LOOPBACK)
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  return (server.address() as AddressInfo).port
}

test('a port that another program takes first is given up for a free one', async () => {
  const taken = [await occupy()]
  const server = await startServer(async () => taken.pop() ?? findFreePort())
  expect(await ask(server, 'select title from songs')).toHaveLength(1)

  await server.stop()
  const port = await occupy(Number(new URL(server.url).port))
  await expect(server.start()).rejects.toThrow(`its port, ${port}, is in use`)
})

test('the inbox names no port before it holds it, keeps it, and says plainly if it is taken', async () => {
  const inbox = localInbox(dataDir)
  onTestFinished(inbox.stop)
  expect([inbox.smtpUrl, inbox.webUrl].map((url) => new URL(url).port)).toEqual(['0', '0'])
  await inbox.start()
  const { webUrl, smtpUrl } = inbox
  await inbox.stop()
  await inbox.start()
  expect((await fetch(`${webUrl}/api/email`)).ok).toBe(true)

  await inbox.stop()
  await occupy(Number(new URL(smtpUrl).port))
  await expect(inbox.start()).rejects.toThrow(/^The demo inbox did not start: .*in use[^\n]*$/)
})
