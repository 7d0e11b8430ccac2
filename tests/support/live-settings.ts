import { randomBytes } from 'node:crypto'
import { onTestFinished } from 'vitest'
import { findHolder } from '../../cms/demo/services/data-lock.ts'
import { sql } from './database.ts'
import { shop, shopDir } from './shop.ts'

/** The settings that reach the services of the demo shop under test. */
export function demoServices() {
  return findHolder(shopDir())?.environment as Record<string, string>
}

/** The settings of a live shop that borrows those services. */
export function liveSettings(changes: Record<string, string> = {}): Record<string, string> {
  return {
    ...demoServices(),
    SHOP_MODE: 'live',
    SHOP_URL: 'https://songs.example.com',
    MAIL_FROM: 'Serenade <songs@example.com>',
    ...changes,
  }
}

/** The address of an empty database, which lasts as long as the test. */
export async function emptyDatabase() {
  const name = `scratch_${randomBytes(6).toString('hex')}`
  const { databaseUrl } = shop()
  await sql(`create database ${name}`)
  onTestFinished(
    async () => void (await sql(`drop database ${name} with (force)`, [], databaseUrl)),
  )
  return new URL(name, databaseUrl).href
}
