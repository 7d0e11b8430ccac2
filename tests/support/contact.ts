import { type Client, must } from './client.ts'
import { sql } from './database.ts'
import { newEmail, visitor } from './people.ts'

/** A message sent with Contact Us, by a visitor unless `from` is given. */
export async function aContactMessage({
  from = visitor() as Client,
  email = newEmail(),
  fullName = 'Zoë Quist',
  message = 'Where is my song?',
} = {}) {
  const body = { fullName, email, phone: '555 0100', subject: 'order_status', message }
  await must(from.post('/api/send-contact-email', body))
  const [{ id }] = await sql(
    'select id from contact_messages where email = $1 order by created_at desc limit 1',
    [email],
  )
  return { id: id as string, email, path: `/api/contact-messages/${id}` }
}
