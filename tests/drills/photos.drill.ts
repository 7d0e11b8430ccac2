import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { giftApi, share } from '../support/gifts.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { signUpCustomer, visitor } from '../support/people.ts'
import { plainJpeg, tiledHeic } from '../support/photo-files.ts'
import { megabytesWithChildren, siteBuild, webProcess } from '../support/shop-processes.ts'

test('huge photos leave the shop under 800 MB and serving, and a phone’s largest still work', async () => {
  const orders = await Promise.all(Array.from({ length: 4 }, () => aDeliveredOrder()))
  const audio = `${giftApi(await share(orders[0]))}/audio`
  const { email, password } = await signUpCustomer()
  const huge = await plainJpeg(12_000, 9000, { progressive: true, chromaSubsampling: '4:4:4' })
  const fromPhones = [
    await plainJpeg(8064, 6048),
    await plainJpeg(8064, 6048, { progressive: true }),
    tiledHeic(8064, 6048, { turns: 3 }),
    await plainJpeg(12_000, 9000),
  ]
  const visits = {
    page: () => visitor().get('/'),
    login: () => visitor().post('/api/users/login', { email, password }),
    audio: () => visitor().get(audio),
  }
  await expect.poll(siteBuild).toBeUndefined()

  const { pid, megabytes: idle } = webProcess()!
  let [peak, uploading] = [idle, true]
  const watching = (async () => {
    for (; uploading; await sleep(20)) peak = Math.max(peak, await megabytesWithChildren(pid))
  })()
  const visiting = Object.entries(visits).map(async ([name, visit]) => {
    const times: number[] = []
    for (; uploading; await sleep(250)) {
      const start = performance.now()
      expect((await visit()).status).toBe(200)
      times.push(Math.round(performance.now() - start))
    }
    console.log(`${name}: ${times.length} visits, the slowest ${Math.max(...times)} ms`)
  })
  const upload = (files) =>
    Promise.all(
      orders.map(({ id, customer }, at) =>
        customer.upload('/api/gift-photos', files[at], { order: id }),
      ),
    )
  const refused = await upload(Array(4).fill(huge))
  const accepted = await upload(fromPhones).finally(() => (uploading = false))
  await Promise.all([watching, ...visiting])
  console.log(`Memory went from ${idle} MB to at most ${peak} MB`)

  expect(peak).toBeLessThan(800)
  for (const { error } of refused) expect(error).toContain('Please save a smaller copy')
  expect(accepted.map(({ status }) => status)).toEqual([201, 201, 201, 201])
})
