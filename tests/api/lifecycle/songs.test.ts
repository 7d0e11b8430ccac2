import { execFileSync } from 'node:child_process'
import { createHmac } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import {
  audioFile,
  checksum,
  soundChecksum,
  wavOfMegabytes,
  withoutTags,
} from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { photoFile } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder, aPendingOrder } from '../../support/order-states.ts'
import { admin, editor, newCustomer, visitor } from '../../support/people.ts'
import { shop, shopDir } from '../../support/shop.ts'

const upload = async (order, file, fields = {}) =>
  (await admin()).upload('/api/songs', file, { order: order.id, ...fields })

function storedFiles() {
  return readdirSync(shopDir(), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\/(files\/song|scratch)/.test(entry.parentPath))
    .map((entry) => entry.name)
    .sort()
}

function probe(bytes) {
  const args = ['-v', 'error', '-show_entries', 'stream=codec_name,bit_rate', '-of', 'json', '-']
  return JSON.parse(
    execFileSync('ffprobe', args, { input: withoutTags(bytes).subarray(0, 60_000) }).toString(),
  ).streams[0]
}

/** A tone with a picture: as cover art, or as a film. */
function withPicture(name, args) {
  const folder = mkdtempSync(join(tmpdir(), 'serenade-picture-'))
  const inputs = ['-f', 'lavfi', '-i', 'sine=duration=1', '-f', 'lavfi', '-i', 'color=s=64x64:d=1']
  execFileSync('ffmpeg', [
    '-v',
    'error',
    ...inputs,
    '-map',
    '0',
    '-map',
    '1',
    ...args,
    join(folder, name),
  ])
  const buffer = readFileSync(join(folder, name))
  rmSync(folder, { recursive: true })
  return { name, mimeType: 'audio/mpeg', buffer }
}

const firstHalf = (file) => ({ ...file, buffer: file.buffer.subarray(0, file.buffer.length / 2) })

describe('delivering a song', () => {
  test('a 49 MB WAV completes the order, and comes back with the same checksum and as an MP3', async () => {
    const order = await aPaidOrder()
    const wav = wavOfMegabytes(49)
    expect((await upload(order, wav, { title: 'Озеро / 湖 🎶' })).status).toBe(201)

    expect(await order.read()).toMatchObject({
      status: 'completed',
      songUrl: `/api/orders/${order.id}/download`,
    })
    await waitForMail(order.customer.email, 'Your song is ready')
    const original = await order.customer.get(`/api/orders/${order.id}/download?format=original`)
    expect(checksum(original.bytes)).toBe(checksum(wav.buffer))
    const mp3 = await order.customer.get(`/api/orders/${order.id}/download`)
    expect(probe(mp3.bytes)).toEqual({ codec_name: 'mp3', bit_rate: '320000' })
    expect(mp3.headers.get('content-disposition')).toContain(encodeURIComponent('Озеро 湖 🎶.mp3'))
  })

  test('ordinary files are accepted and play, whatever their name or declared type', async () => {
    const order = await aPaidOrder()
    const files = [
      { ...audioFile('mp3', { name: 'SONG.MP3' }), mimeType: 'application/octet-stream' },
      audioFile('mp3', { ffmpegArgs: ['-q:a', '5', '-write_xing', '0'] }),
      audioFile('wav', { name: 'no extension', ffmpegArgs: ['-c:a', 'pcm_s24le', '-ar', '96000'] }),
      audioFile('wav', { name: 'really a wav.mp3', ffmpegArgs: ['-ar', '8000', '-ac', '1'] }),
      {
        ...audioFile('m4a', { ffmpegArgs: ['-f', 'mp4', '-brand', 'mp42'] }),
        mimeType: 'video/mp4',
      },
      audioFile('m4a', { name: 'lossless.m4a', ffmpegArgs: ['-c:a', 'alac'] }),
      withPicture('cover.mp3', [
        '-frames:v',
        '1',
        '-c:v',
        'mjpeg',
        '-disposition:v',
        'attached_pic',
      ]),
    ]
    for (const file of files) {
      expect((await upload(order, file)).error, file.name).toBeUndefined()
      const { track } = await must(order.customer.get(`/api/orders/${order.id}/song`))
      expect(track.peaks).toHaveLength(64)
      expect(probe((await order.customer.get(track.url)).bytes).codec_name).toBe('mp3')
    }
  })

  test('a bad file is refused with its cause, is recorded, and leaves nothing behind', async () => {
    const order = await aDeliveredOrder()
    const before = storedFiles()
    const named = (name, buffer) => ({ name, mimeType: 'audio/mpeg', buffer: Buffer.from(buffer) })
    const cases = [
      [named('text.mp3', 'la la la\n'.repeat(500)), 'does not hold audio'],
      [named('empty.mp3', ''), 'does not hold audio'],
      [named('playlist.mp3', `ffconcat version 1.0\nfile 'copy.mp3'\n`), 'does not hold audio'],
      [
        named(
          'photo.mp3',
          await sharp((await photoFile(64, 64)).buffer)
            .avif()
            .toBuffer(),
        ),
        'holds no audio',
      ],
      [withPicture('film.m4a', ['-c:v', 'mpeg4', '-f', 'mp4']), 'is a video'],
      [audioFile('wav', { ffmpegArgs: ['-c:a', 'flac', '-f', 'flac'] }), 'This one is FLAC'],
      [firstHalf(audioFile('wav')), 'cut short'],
      [firstHalf(audioFile('mp3')), 'cut short'],
      [firstHalf(audioFile('m4a', { ffmpegArgs: ['-movflags', 'faststart'] })), 'cut short'],
      [named('big.wav', Buffer.alloc(50 * 1_048_576)), 'File size must be less than 50MB.'],
    ]
    for (const [file, cause] of cases) {
      expect((await upload(order, file)).error, file.name).toContain(cause)
      const { docs } = await must(
        (await admin()).get('/api/rejected-uploads?sort=-createdAt&limit=1'),
      )
      expect(docs[0]).toMatchObject({ fileName: file.name, fileSize: file.buffer.length })
      expect(docs[0].validationErrors.join(' ')).toContain(cause)
    }
    expect(storedFiles()).toEqual(before)
    const kept = await order.customer.get(`/api/orders/${order.id}/download`)
    expect(soundChecksum(kept.bytes)).toBe(soundChecksum(order.file.buffer))
  })

  test('an upload that is cut off half-way leaves nothing behind', async () => {
    const before = storedFiles()
    const cookie = [...(await admin()).cookies].map((pair) => pair.join('=')).join('; ')
    const headers = {
      cookie,
      origin: shop().shopUrl,
      'content-type': 'multipart/form-data; boundary=b',
    }
    const sending = request(`${shop().shopUrl}/api/songs`, { method: 'POST', headers }).on(
      'error',
      () => {},
    )
    sending.write('--b\r\nContent-Disposition: form-data; name="file"; filename="a.wav"\r\n\r\n')
    sending.write(audioFile('wav').buffer)
    await expect.poll(storedFiles).toContain('incoming')
    sending.destroy()
    await expect.poll(storedFiles).toEqual(before)
  })

  test('when saving fails after the files are written, they are removed and the order stays paid', async () => {
    const order = await aPaidOrder()
    const before = storedFiles()
    await sql(
      `alter table mails add constraint no_mail check (order_id <> '${order.id}' or kind <> 'song-ready')`,
    )
    const response = await upload(order, audioFile('wav')).finally(() =>
      sql('alter table mails drop constraint no_mail'),
    )
    expect(response.status).toBe(500)
    expect(storedFiles()).toEqual(before)
    expect((await order.read()).status).toBe('paid')
  })

  test('an unpaid order takes no song, and a song is never fetched from an address', async () => {
    const order = await aPendingOrder()
    expect((await upload(order, audioFile('mp3'))).error).toContain('has not been paid')
    const byAddress = { order: order.id, url: `${shop().shopUrl}/favicon.svg`, filename: 'a.mp3' }
    expect((await (await admin()).post('/api/songs', byAddress)).error).toBe(
      'Please select an audio file',
    )
  })

  test('a second upload replaces a wrong file and keeps the date of first delivery', async () => {
    const order = await aDeliveredOrder()
    const { deliveredAt } = await order.read()
    const right = audioFile('mp3')
    await must(upload(order, right))
    expect(
      soundChecksum((await order.customer.get(`/api/orders/${order.id}/download`)).bytes),
    ).toBe(soundChecksum(right.buffer))
    expect(await order.read()).toMatchObject({ status: 'completed', deliveredAt })
    await waitForMail(order.customer.email, 'The new file of your song is ready')
  })

  test("an admin can correct a song's title but not move it to another order", async () => {
    const [order, other] = [await aDeliveredOrder(), await aPaidOrder()]
    const edit = async (data) => (await admin()).patch(`/api/songs/${order.songId}`, data)
    const { doc } = await must(edit({ title: 'The Lake', order: other.id, filename: 'x.mp3' }))
    expect(doc).toMatchObject({ title: 'The Lake', order: order.id })
    expect((await order.customer.get(`/api/orders/${order.id}/download`)).status).toBe(200)
    expect((await edit({ title: 'a'.repeat(101) })).status).toBe(400)
  })
})

describe('receiving a song', () => {
  test('nobody but its customer and admins can fetch it, by any route', async () => {
    const order = await aDeliveredOrder({ file: audioFile('wav') })
    const song = await must((await admin()).get(`/api/songs/${order.songId}?depth=1`))
    const routes = [
      `/api/orders/${order.id}/download`,
      `/api/orders/${order.id}/song`,
      song.url,
      song.mp3.url,
    ]
    for (const route of routes) {
      expect((await (await admin()).get(route)).status, route).toBe(200)
      for (const stranger of [visitor(), await newCustomer(), await editor()]) {
        expect([401, 403, 404], route).toContain((await stranger.get(route)).status)
      }
    }
  })

  test('a player can ask for any part of it', async () => {
    const { id, customer, file } = await aDeliveredOrder()
    const { track } = await must(customer.get(`/api/orders/${id}/song`))
    const part = (range) => customer.get(track.url, { range })
    const size = file.buffer.length
    const middle = await part('bytes=100-199')
    expect([middle.status, middle.headers.get('content-range')]).toEqual([
      206,
      `bytes 100-199/${size}`,
    ])
    expect(middle.bytes).toEqual(file.buffer.subarray(100, 200))
    expect((await part('bytes=-10')).bytes).toEqual(file.buffer.subarray(-10))
    expect((await part(`bytes=${size}-`)).status).toBe(416)
  })

  test("only the customer's own first download counts as the first, even among several at once", async () => {
    const order = await aDeliveredOrder()
    const track = (person) => must(person.post('/api/track-download', { orderId: order.id }))
    expect(await track(await admin())).toEqual({ firstDownload: false })
    const responses = await Promise.all([1, 2, 3, 4].map(() => track(order.customer)))
    expect(responses.filter(({ firstDownload }) => firstDownload)).toHaveLength(1)
    expect((await order.read()).downloadedAt).toBeTruthy()
  })

  test('a full refund closes the download', async () => {
    const order = await aDeliveredOrder()
    await must((await admin()).post(`/api/orders/${order.id}/refund`, { reason: 'Wrong name' }))
    expect((await order.customer.get(`/api/orders/${order.id}/download`)).status).toBe(410)
    expect((await order.read()).songUrl).toBeNull()
  })

  test('a preview link plays without a login for 3600 seconds, and cannot be stretched', async () => {
    const order = await aDeliveredOrder()
    const { url } = await must((await admin()).post(`/api/orders/${order.id}/preview-link`))
    const expires = Number(new URL(url).searchParams.get('expires'))
    expect(expires - Date.now() / 1000).toBeCloseTo(3600, -2)
    expect(checksum((await visitor().get(url)).bytes)).toBe(checksum(order.file.buffer))
    expect((await visitor().get(url.replace(`${expires}`, `${expires + 1}`))).status).toBe(403)

    const { payloadSecret } = JSON.parse(readFileSync(join(shopDir(), 'secrets.json'), 'utf8'))
    const signedFor = (time) => {
      const signature = createHmac('sha256', payloadSecret)
        .update(`song preview:${order.songId}:${time}`)
        .digest('base64url')
      return visitor().get(
        `/api/songs/${order.songId}/preview?expires=${time}&signature=${signature}`,
      )
    }
    expect((await signedFor(expires)).status).toBe(200)
    expect((await signedFor(expires - 3601)).status).toBe(403)
  })
})
