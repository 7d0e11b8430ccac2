import type { Page } from 'playwright/test'
import { anAcceptedOrder, artistWithLogin } from './artists.ts'
import { must } from './client.ts'

export const LYRICS = [
  'The lake was cold in June, you said,',
  'so count to three and mind your head.',
  '',
  'You never were the first to let go,',
  'and that is most of what I know.',
].join('\n')

/** An accepted order with lyrics first, with an artist of its own. `send` posts lyrics as them. */
export async function anOrderWithLyricsFirst(choices = {}) {
  const artist = await artistWithLogin()
  const order = await anAcceptedOrder(artist, { approveLyrics: true, ...choices })
  const path = `/api/orders/${order.id}/lyrics`
  return {
    ...order,
    artist,
    path,
    send: (text = LYRICS, more = {}) => artist.post(path, { text, ...more }),
    approve: (body = {}) => order.customer.post(`${path}/approve`, body),
    askForChanges: (text = 'It was July', more = {}) =>
      order.customer.post(`${path}/changes`, { text, ...more }),
    inStudio: () => must(artist.get(`/api/studio/orders/${order.id}`)),
  }
}

/** On the order's page in the studio. */
export async function sendLyrics(studio: Page, text = LYRICS) {
  await studio.getByRole('textbox', { name: /^(New l|L)yrics$/ }).fill(text)
  await studio.getByRole('button', { name: 'Send the Lyrics' }).click()
  await studio.getByRole('heading', { name: 'The customer has the lyrics' }).waitFor()
}

/** In the order's details on the dashboard. */
export async function approveLyrics(home: Page) {
  await home.getByRole('button', { name: 'Approve the Lyrics' }).click()
  await home.getByRole('button', { name: 'Yes, Approve' }).click()
  await home.getByText('You approved these lyrics').waitFor()
}
