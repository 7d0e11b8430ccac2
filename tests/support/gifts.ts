import { must, type TestFile } from './client.ts'
import { photoFile } from './content.ts'
import { visitor } from './people.ts'
import { recordingFrom } from './recordings.ts'

export const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString()

/** The API's address for a gift page's. */
export const giftApi = (url: string) => url.replace('/song/', '/api/gifts/')

export async function share({ id, customer }, choices = {}): Promise<string> {
  return (await must(customer.post(`/api/orders/${id}/share`, choices))).url
}

/** Adds these files, or so many small photos, to the gift page. Gives their ids. */
export async function addPhotos({ id, customer }, photos: TestFile[] | number) {
  const files = Array.isArray(photos) ? photos : Array(photos).fill(await photoFile(60, 40))
  const ids: string[] = []
  for (const file of files)
    ids.push(
      (await must(customer.upload('/api/gift-photos', file, { order: id, add: true }))).doc.id,
    )
  return ids
}

export async function addMessage({ id, customer }, file = recordingFrom('Chrome', 1)) {
  return (await must(customer.upload('/api/gift-messages', file, { order: id }))).doc.id as string
}

/** The statuses with which a link responds for all that lies behind its page. */
export async function statusesBehind(url: string) {
  const [stranger, api] = [visitor(), giftApi(url)]
  const responses = await Promise.all([
    ...['audio', 'download', 'sleeve', 'photo', 'message'].map((part) =>
      stranger.get(`${api}/${part}`),
    ),
    ...['played', 'thanks'].map((part) => stranger.post(`${api}/${part}`, { text: 'Thank you' })),
  ])
  return [...new Set(responses.map(({ status }) => status))]
}
