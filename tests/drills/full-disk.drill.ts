import { globSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { checksum, wavOfMegabytes } from '../support/audio-files.ts'
import { must } from '../support/client.ts'
import { runCommand } from '../support/command-line.ts'
import { pageAt, photoFile, published, unique } from '../support/content.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { admin } from '../support/people.ts'
import { scratchFolder } from '../support/scratch.ts'
import { startShop } from '../support/start-shop.ts'
import { closeBooks } from './books.ts'
import { startOrderStream } from './order-stream.ts'
import { smallDisk } from './small-disk.ts'

afterEach(() => void vi.unstubAllEnvs())

test('with the disk full, uploads and backups are refused, and orders and edits go on', async (context) => {
  const disk = smallDisk(context)
  // All that a live shop keeps in DATA_DIR. The demo's database, inbox and simulator have room.
  const DATA_DIR = scratchFolder()
  for (const name of ['files', 'scratch', 'release', 'backups']) {
    mkdirSync(join(disk.folder, name))
    symlinkSync(join(disk.folder, name), join(DATA_DIR, name))
  }
  const running = await startShop({ DATA_DIR })
  onTestFinished(running.stop)
  vi.stubEnv('TEST_SHOP_DIR', DATA_DIR)

  const [order, staff] = [await aDeliveredOrder(), await admin()]
  await published()
  const stream = await startOrderStream({ deliver: false })
  const onDisk = () =>
    globSync(['files/*/*', 'scratch/*', 'backups/*'], { cwd: disk.folder }).sort()
  const before = onDisk()
  const song = wavOfMegabytes(8)
  const upload = () => staff.upload('/api/songs', song, { order: order.id })
  const refusal = {
    status: expect.toBeOneOf([503, 507]),
    error: expect.stringContaining('storage is full'),
  }

  // The room ends at once, while receiving, converting, storing the MP3 and storing the original.
  for (const songs of [0, 0.5, 1.1, 1.35, 2]) {
    disk.leave(songs * song.buffer.length)
    expect(await upload(), `with room for ${songs} songs`).toMatchObject(refusal)
    expect(onDisk()).toEqual(before)
  }

  disk.leave(0)
  expect(await staff.upload('/api/photos', await photoFile())).toMatchObject(refusal)
  expect((await runCommand(['doctor'], { DATA_DIR })).stdout).toMatch(/^FAIL +Storage .*no space/m)
  const [faq] = (await must(staff.get('/api/faqs?limit=1'))).docs
  const question = unique('Is there room for this')
  await must(staff.patch(`/api/faqs/${faq.id}`, { question }))
  await expect.poll(() => pageAt('/faq')).toContain(question)
  await stream.more(4)

  disk.leave(song.buffer.length)
  const backup = await runCommand(['backup'], { DATA_DIR })
  expect([backup.code, backup.stderr]).toEqual([1, expect.stringMatching(/^No backup .*no space/)])
  expect(onDisk()).toEqual(before)
  const download = `/api/orders/${order.id}/download?format=original`
  expect(checksum((await order.customer.get(download)).bytes)).toBe(checksum(order.file.buffer))

  disk.makeRoom()
  await must(upload())
  await closeBooks(stream)
  expect(stream.refusals).toEqual([])

  const archive = join(scratchFolder(), 'shop.tar')
  expect(await runCommand(['backup', archive], { DATA_DIR })).toMatchObject({ code: 0 })
  await running.stop()
  const contents = () => onDisk().map((file) => checksum(readFileSync(join(disk.folder, file))))
  const stored = contents()
  // Room to unpack the archive, but not for one more copy of the song.
  disk.leave(statSync(archive).size + song.buffer.length / 2)
  const restore = await runCommand(['restore', archive, '--overwrite'], { DATA_DIR })
  expect([restore.code, restore.stderr]).toEqual([
    1,
    expect.stringMatching(/not restored.*no space/),
  ])
  expect(contents()).toEqual(stored)
})
