import { globSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { audioFile, checksum } from '../support/audio-files.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { admin } from '../support/people.ts'
import { shopDir } from '../support/shop.ts'
import { closeBooks } from './books.ts'
import { startOrderStream } from './order-stream.ts'
import { beginUpload } from './slow-upload.ts'

test('an upload that is cut off or cannot be stored leaves the earlier song and no stray file', async () => {
  const order = await aDeliveredOrder()
  const stream = await startOrderStream({ deliver: false })
  const stored = () => globSync('files/song*/*', { cwd: shopDir() }).sort()
  const before = stored()
  const replacement = audioFile('wav')

  const upload = await beginUpload(order.id, replacement)
  upload.cutOff()
  await expect.poll(upload.isInScratch).toBe(false)

  // The MP3 copy is stored first, so this fault strikes halfway through the save.
  const songs = join(shopDir(), 'files/songs')
  renameSync(songs, `${songs}.away`)
  writeFileSync(songs, '')
  const refused = await (
    await admin()
  )
    .upload('/api/songs', replacement, { order: order.id })
    .finally(() => {
      rmSync(songs)
      renameSync(`${songs}.away`, songs)
    })
  expect([refused.status, refused.error]).toEqual([503, expect.stringContaining('storage')])

  expect(before).toEqual(expect.arrayContaining(stored()))
  const download = await order.customer.get(`/api/orders/${order.id}/download?format=original`)
  expect(checksum(download.bytes)).toBe(checksum(order.file.buffer))
  await stream.more(1)
  await closeBooks(stream)
})
