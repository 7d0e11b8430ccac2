import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { entryOf, unpackArchive, writeArchive } from '../../cms/cli/backup/archive.ts'
import { scratchFolder } from '../support/scratch.ts'

const about = { createdAt: new Date().toISOString(), migrations: [], secretProof: 'proof' }
const song = randomBytes(5000)

async function anArchive(folder = scratchFolder(), size = song.length) {
  async function* entries() {
    yield entryOf('database.dump', randomBytes(1024))
    yield { ...entryOf('files/songs/one.mp3', song), size }
  }
  const file = join(folder, 'backup.tar')
  await writeArchive(file, about, entries())
  return file
}

test('an archive is private, and gives back what went in', async () => {
  const [file, folder] = [await anArchive(), scratchFolder()]
  expect(statSync(file).mode & 0o777).toBe(0o600)
  expect(await unpackArchive(file, folder)).toMatchObject(about)
  expect(readFileSync(join(folder, 'files/songs/one.mp3'))).toEqual(song)
})

test('a backup that fails leaves nothing that looks like one', async () => {
  const folder = scratchFolder()
  await expect(anArchive(folder, 9000)).rejects.toThrow('changed while it was read')
  expect(readdirSync(folder)).toEqual([])
})

const flipped = (at: number) => (bytes: Buffer) => bytes.map((byte, i) => (i === at ? ~byte : byte))
const newer = (bytes: Buffer) =>
  Buffer.from(bytes.toString('latin1').replace('"format": 1', '"format": 2'), 'latin1')

test.each([
  ['with a changed byte in the database', flipped(600), 'database.dump does not match'],
  ['with a changed byte in a song', flipped(4000), 'one.mp3 does not match'],
  ['with a broken header', flipped(1540), 'is damaged'],
  ['cut off inside a song', (bytes: Buffer) => bytes.subarray(0, 4000), 'is damaged'],
  ['cut off between entries', (bytes: Buffer) => bytes.subarray(0, 1536), 'is damaged'],
  ['that is empty', () => Buffer.alloc(0), 'is damaged'],
  ['of a later format', newer, 'needs a newer Serenade'],
])('an archive %s is refused', async (_, damage, reason) => {
  const file = await anArchive()
  writeFileSync(file, damage(readFileSync(file)))
  await expect(unpackArchive(file, scratchFolder())).rejects.toThrow(reason)
})
