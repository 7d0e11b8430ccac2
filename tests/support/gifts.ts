import { must } from './client.ts'
import { visitor } from './people.ts'

export const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString()

/** The API's address for a gift page's. */
export const giftApi = (url: string) => url.replace('/song/', '/api/gifts/')

export async function share({ id, customer }, choices = {}): Promise<string> {
  return (await must(customer.post(`/api/orders/${id}/share`, choices))).url
}

/** The statuses with which a link responds for all that lies behind its page. */
export async function statusesBehind(url: string) {
  const [stranger, api] = [visitor(), giftApi(url)]
  const responses = await Promise.all([
    ...['audio', 'download', 'sleeve', 'photo'].map((part) => stranger.get(`${api}/${part}`)),
    ...['played', 'thanks'].map((part) => stranger.post(`${api}/${part}`, { text: 'Thank you' })),
  ])
  return [...new Set(responses.map(({ status }) => status))]
}
