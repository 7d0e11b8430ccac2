import { describe, expect, onTestFinished, test } from 'vitest'
import { audioFile } from '../support/audio-files.ts'
import { must } from '../support/client.ts'
import { addMessage, addPhotos, share } from '../support/gifts.ts'
import { linkIn, waitForMail } from '../support/inbox.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { admin, logIn, newEmail } from '../support/people.ts'
import { shop } from '../support/shop.ts'
import { CARDS } from '../support/simulator.ts'
import { startFirefox } from './firefox.ts'
import { startWebKit } from './webkit.ts'
import { windowOf } from './window.ts'

const STORY = 'She taught me to swim in the lake behind the house, and never let go first.'
const PASSWORD = 'a long walk by the lake'
const PLAYING = `document.querySelector('song-player audio')?.currentTime > 0`
const SUNG_LINE = `document.querySelector('button[aria-current]').textContent`

const song = () => audioFile('mp3', { seconds: 30 })

describe.for([
  ['WebKit', startWebKit],
  ['Firefox', startFirefox],
] as const)('in %s', ([, start]) => {
  async function openWindow() {
    const driver = await start()
    onTestFinished(async () => void (await driver.close()))
    return windowOf(driver)
  }

  test('a visitor orders a song, signs up, pays and hears it', async () => {
    const [window, email] = [await openWindow(), newEmail()]
    async function onTo(step: string) {
      await window.press('Continue')
      await window.until(
        step,
        `document.querySelector('[aria-current=step]').textContent.includes('${step}')`,
      )
    }

    await window.open(`${shop().shopUrl}/create`)
    await window.sees('Ready by')
    expect(await window.evaluate('document.body.innerText')).not.toContain('too old')
    await window.choose('Birthday')
    await onTo('Style')
    await window.choose('Pop')
    await onTo('Artist')
    await onTo('Story')
    await window.fill('Recipient name', 'Mum')
    await window.fill('Your story', STORY)
    await onTo('Package')
    await window.choose('Extra Verse')
    await window.sees('$64.99')
    await onTo('Review')
    await window.press('Complete Order')

    await window.sees('One more step')
    await window.press('Sign Up')
    await window.fill('Full Name', 'Test Customer')
    await window.fill('Email', email)
    await window.fill('Password', PASSWORD)
    await window.press('Sign Up', '//form')
    await window.sees('Check your inbox')
    await window.open(linkIn(await waitForMail(email, '', { containing: 'type=signup' }), 'token='))

    await window.sees(STORY)
    await window.press('Complete Order')
    await window.fill('Card number', CARDS.pays)
    await window.fill('Expiry', '12/49')
    await window.fill('CVC', '123')
    await window.fill('Postal code', '10001')
    await window.press('Pay $64.99')
    await window.sees('Payment Successful')

    const { docs } = await must((await logIn({ email, password: PASSWORD })).get('/api/orders'))
    expect(docs).toMatchObject([{ status: 'paid', recipientName: 'Mum', story: STORY }])
    await must(
      (await admin()).upload('/api/songs', song(), { order: docs[0].id, title: 'The Lake' }),
    )
    await window.open(linkIn(await waitForMail(email, /ready/i), '/dashboard'))
    await window.press('Play The Lake', '//dialog')
    await window.until('the song to play', PLAYING)
  })

  test('a recipient unwraps a gift, hears the message and the song, and says thank you', async () => {
    const lyrics = '[00:01.00]You rowed us home\n[00:20.00]And never let go'
    const order = await aDeliveredOrder({ file: song(), title: 'The Lake', lyrics })
    const link = await share(order, { dedication: 'For every summer' })
    await Promise.all([addPhotos(order, 1), addMessage(order)])
    const window = await openWindow()
    await window.open(link)
    await window.sees('For every summer')
    await window.press('Unwrap')
    await window.until('the song to play', PLAYING)
    await window.press('And never let go')
    await window.until('the line to be sung', `${SUNG_LINE} === 'And never let go'`)
    await window.until('the photo', `document.querySelector('[data-place=top] img').complete`)
    await window.fill('Your thank-you', 'I played it twice')
    await window.press('Send Thank-You')
    await window.sees('A thank-you has been sent.')
    await waitForMail(order.customer.email, '', { containing: 'I played it twice' })
  })
})
