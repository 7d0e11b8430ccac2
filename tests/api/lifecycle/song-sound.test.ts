import { execFileSync } from 'node:child_process'
import { beforeAll, expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile, checksum } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { admin } from '../../support/people.ts'

let staff
beforeAll(async () => {
  staff = await admin()
})

/** A floating-point WAV from a formula for its samples. A `|` sets a second channel's apart. */
function wavOf(formula: string, seconds = 2) {
  const source = `aevalsrc='${formula}':d=${seconds}`
  return audioFile('wav', { ffmpegArgs: ['-filter_complex', source, '-c:a', 'pcm_f32le'] })
}
const upload = ({ id }, file, fields = {}) =>
  staff.upload('/api/songs', file, { order: id, ...fields })

/** The highest sample, where full scale is 1. Decoding to floating point cuts nothing off. */
function peakOf(mp3: Buffer) {
  const raw = execFileSync('ffmpeg', '-v error -i - -f f32le -'.split(' '), {
    input: mp3,
    maxBuffer: Infinity,
  })
  const samples = new Float32Array(Uint8Array.from(raw).buffer)
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)
}

test('ten seconds without sound are refused, even with hiss or an offset in them', async () => {
  const order = await aPaidOrder({ addOns: ['instrumental'] })
  for (const [formula, kind] of [
    ['0', 'song'],
    ['0', 'instrumental'],
    ['random(0)/10000', 'song'],
    ['0.002', 'song'],
  ]) {
    const { status, body } = await upload(order, wavOf(formula, 10), { kind })
    expect([status, body.errors[0].message], formula).toEqual([
      400,
      expect.stringContaining('has no sound'),
    ])
  }
  expect((await order.read()).status).toBe('paid')

  const { doc } = await must(upload(order, wavOf('0', 9)))
  expect(doc.soundNotes).toContain('The file has no sound.')
  // Channels that cancel each other out are silent only when they are mixed down.
  await must(upload(order, wavOf('sin(2000*t)/4|-sin(2000*t)/4', 10)))
})

test('our MP3 stays under full scale, the original as it came, and a quiet song as quiet', async () => {
  const order = await aPaidOrder()
  const download = async (query = '') =>
    (await order.customer.get(`/api/orders/${order.id}/download${query}`)).bytes

  const hot = wavOf('2*sin(2000*t)|2*sin(2000*t)')
  const { doc } = await must(upload(order, hot))
  expect(doc.soundNotes).toContain('6.0 dB over full scale')
  expect(peakOf(await download())).toBeCloseTo(0.89, 1)
  expect(checksum(await download('?format=original'))).toBe(checksum(hot.buffer))

  // Noise at full scale makes the encoder overshoot by more than the usual headroom.
  await must(upload(order, wavOf('sgn(random(0)-0.5)|sgn(random(0)-0.5)')))
  expect(peakOf(await download())).toBeLessThan(1)

  await must(upload(order, wavOf('sin(2000*t)/4|sin(2000*t)/4')))
  expect(peakOf(await download())).toBeCloseTo(0.25, 2)
})

test('samples that are no numbers are refused as damage', async () => {
  const { status, body } = await upload(await aPaidOrder(), wavOf('if(gt(t,1),0/0,sin(2000*t)/4)'))
  expect([status, body.errors[0].message]).toEqual([400, expect.stringContaining('damaged')])
})

test('whoever uploads and whoever checks see a low bit rate, a dead channel and a wrong length', async () => {
  const artist = await artistWithLogin()
  const { id } = await anAcceptedOrder(artist, { package: 'basic' })
  const ffmpegArgs = ['-af', 'pan=stereo|c0=c0', '-b:a', '64k']
  const { doc } = await must(
    artist.upload('/api/songs', audioFile('mp3', { ffmpegArgs }), { order: id }),
  )
  expect(doc.soundNotes.split('\n')).toEqual([
    expect.stringContaining('only 64 kbps'),
    'The right channel is silent.',
    'The length is 0:02, and the package promises 2-3 minutes.',
  ])
  const { files } = await must(artist.get(`/api/studio/orders/${id}`))
  expect(files[0].soundNotes).toBe(doc.soundNotes)

  async function rowsOf(section: string) {
    const { sections } = await must(staff.get(`/api/orders/${id}/ticket`))
    return sections.find(({ title }) => title === section).rows
  }
  const row = { label: 'Please check', text: doc.soundNotes, strong: true }
  expect(await rowsOf('Song to check')).toContainEqual(row)
  await must(staff.post(`/api/songs/${doc.id}/release`))
  expect(await rowsOf('Song')).toContainEqual(row)
})

test('a sound file of the promised length and rate gets no note', async () => {
  const file = audioFile('mp3', { seconds: 120, ffmpegArgs: ['-b:a', '320k'] })
  const { doc } = await must(upload(await aPaidOrder({ package: 'basic' }), file))
  expect(doc).toMatchObject({ soundNotes: null, sound: { kbps: 320 } })
  expect(doc.sound.peak).toBeCloseTo(-21, 0)
})
