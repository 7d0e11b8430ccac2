import sharp from 'sharp'
import { expect, test } from 'vitest'
import { must, type TestFile } from '../../support/client.ts'
import { giftApi, share } from '../../support/gifts.ts'
import { aDeliveredOrder } from '../../support/order-states.ts'
import { editor, visitor } from '../../support/people.ts'
import { plainJpeg, tiledHeic } from '../../support/photo-files.ts'

async function aGift() {
  const order = await aDeliveredOrder()
  const api = giftApi(await share(order))
  const upload = (file: TestFile) =>
    order.customer.upload('/api/gift-photos', file, { order: order.id })
  async function shownAs(file: TestFile) {
    await must(upload(file))
    const picture = sharp((await visitor().get(`${api}/photo`)).bytes)
    const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true })
    const at = (x: number, y: number) => (y * info.width + x) * info.channels
    const colourAt = (x: number, y: number) => [...data.subarray(at(x, y), at(x, y) + 3)]
    return { size: [info.width, info.height], colourAt }
  }
  return { upload, shownAs }
}

test("a phone's tiled HEIC is shown whole and upright, however the phone was held", async () => {
  const { shownAs } = await aGift()
  // The file's first 512 lines are red and the rest blue. These points lie either side of that edge.
  for (const { turns, size, red, blue } of [
    { turns: 0, size: [1100, 700], red: [1099, 505], blue: [1099, 519] },
    { turns: 1, size: [700, 1100], red: [505, 1099], blue: [519, 1099] },
    { turns: 2, size: [1100, 700], red: [1099, 195], blue: [1099, 181] },
    { turns: 3, size: [700, 1100], red: [195, 1099], blue: [181, 1099] },
  ]) {
    const shown = await shownAs(tiledHeic(1100, 700, { turns }))
    expect(shown.size).toEqual(size)
    expect(shown.colourAt(red[0], red[1])[0]).toBeGreaterThan(230)
    expect(shown.colourAt(blue[0], blue[1])[2]).toBeGreaterThan(230)
  }
  expect((await shownAs(tiledHeic(400, 300))).size).toEqual([400, 300])
})

test("an iPhone's wide colours are converted, not washed out", async () => {
  const { shownAs } = await aGift()
  const inP3 = sharp((await plainJpeg(8, 8)).buffer).withIccProfile('p3')
  const { icc: profile } = await sharp(await inP3.toBuffer()).metadata()
  const shown = await shownAs(tiledHeic(600, 600, { profile, colours: ['0xc85050', '0xc85050'] }))
  // Display P3's 200, 80, 80 is sRGB's 216, 70, 75.
  const [red, green] = shown.colourAt(300, 300)
  expect(red - green).toBeGreaterThan(138)
  expect(red - green).toBeLessThan(154)
})

test('a picture that is too much to open is refused with the reason, on every route', async () => {
  const [{ upload }, staff] = [await aGift(), await editor()]
  const heavy = await plainJpeg(12_000, 9000, { progressive: true })
  const heic = tiledHeic(1100, 700)
  for (const send of [upload, (file: TestFile) => staff.upload('/api/photos', file)]) {
    expect(await send(heavy)).toMatchObject({
      status: 400,
      error: expect.stringContaining('Please save a smaller copy'),
    })
    const cutOff = { ...heic, buffer: heic.buffer.subarray(0, -300) }
    expect((await send(cutOff)).error).toContain('This file is damaged')
  }
  expect((await upload(tiledHeic(12_000, 11_000, { tile: 1024 }))).error).toBe(
    'The photo must be smaller than 120 megapixels.',
  )
})
