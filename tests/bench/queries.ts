import { type ApiResponse, must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { admin, newCustomer, visitor } from '../support/people.ts'
import { type Measure, type Note, percentile, under } from './figures.ts'

const WARM_UPS = 10
const CALLS = 100

const TARGET: Omit<Measure, 'name'> = {
  unit: 'p95 ms',
  digits: 1,
  target: 'under 100; at ten times, at most twice the usual',
  holds(value, { size, usual }) {
    if (size === 'usual') return value < 100
    return usual === undefined ? undefined : value <= 2 * usual
  },
}

/** Someone with 30 orders, which is three pages. */
async function regularCustomer() {
  const customer = await newCustomer()
  await sql(
    `update orders set user_id = $1 where id in (select id from orders
      where status = 'completed' and not fictional order by random() limit 30)`,
    [customer.id],
  )
  return customer
}

/** What staff type: an order number, an address, a customer's name, a surname, a recipient, a miss. */
async function searchWords() {
  const orders = await sql(`select number, email, full_name, recipient_name
    from orders join users on users.id = user_id where full_name <> 'Test Customer' order by orders.id limit 20`)
  return orders.flatMap(({ number, email, full_name: name, recipient_name: recipient }, index) => [
    number,
    email,
    name,
    name.split(' ')[1].toLowerCase(),
    recipient,
    `nobody ${index}`,
  ])
}

async function p95Of(call: (round: number) => Promise<ApiResponse>) {
  const times: number[] = []
  for (let round = 0; round < WARM_UPS + CALLS; round++) {
    const start = performance.now()
    await must(call(round))
    if (round >= WARM_UPS) times.push(performance.now() - start)
  }
  return percentile(times, 0.95)
}

/** Each genre in turn, Other with all the artists among them, and every third time a chosen artist. */
async function dateQuotes() {
  const buyer = visitor()
  const { genres } = await must(buyer.get('/api/catalogue'))
  const { artists } = await must(buyer.get('/api/artist-choices'))
  return (round: number) => {
    const artistId = round % 3 === 0 ? artists[(round / 3) % artists.length].id : ''
    const genre = genres[round % genres.length].key
    return buyer.get(`/api/delivery-date?package=deluxe&genre=${genre}&artistId=${artistId}`)
  }
}

export async function measureQueries(note: Note) {
  const [staff, customer, words] = [await admin(), await regularCustomer(), await searchWords()]
  const monitor = (action: string) => () =>
    staff.post('/api/security-monitor', { action, timeRange: '30d' })
  const calls: Record<string, (round: number) => Promise<ApiResponse>> = {
    'Dashboard list': (round) => customer.get(`/api/my-orders?page=${1 + (round % 3)}`),
    'Admin search': (round) =>
      staff.get(`/api/orders/search?search=${encodeURIComponent(words[round % words.length])}`),
    'Morning page': () => staff.get('/api/morning'),
    'Visits and sales, 30 days': () => staff.get('/api/visits'),
    'Visits and sales, one campaign': () => staff.get('/api/visits?campaign=campaign-1'),
    'Security metrics, 30 days': monitor('get_metrics'),
    'Security alerts, 30 days': monitor('get_alerts'),
  }

  for (const [name, call] of Object.entries(calls)) note({ name, ...TARGET }, await p95Of(call))
  const wholeYear = await p95Of(() => staff.get('/api/visits?days=365'))
  note({ name: 'Visits and sales, a year', ...TARGET, ...under(500) }, wholeYear)
  note({ name: 'Date quote', ...TARGET, ...under(50) }, await p95Of(await dateQuotes()))
}
