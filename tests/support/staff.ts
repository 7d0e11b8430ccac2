import { generate } from 'otplib'
import { type Client, must } from './client.ts'
import { sql } from './database.ts'
import { admin, newCustomer, type Person } from './people.ts'

/** A member of staff of the test's own, logged in with the password alone and not yet enrolled. */
export async function newStaff(role: 'admin' | 'editor' | 'support') {
  const person = await newCustomer()
  await must((await admin()).patch(`/api/users/${person.id}`, { role }))
  return person
}

/** The same, with an authenticator and past it. */
export async function enrolledStaff(role: 'admin' | 'editor' | 'support') {
  const person = await newStaff(role)
  const { secret } = await must(person.post('/api/mfa/enrol'))
  const code = await generate({ secret })
  const { recoveryCodes } = await must(person.post('/api/mfa/verify', { code }))
  return Object.assign(person, {
    secret: secret as string,
    spentCode: code,
    recoveryCodes: recoveryCodes as string[],
  })
}

/** A code that has not been spent, without the wait for the next time step. */
export async function unspentCode({ id, secret }: Person & { secret: string }) {
  await sql('update authenticators set last_step = 0 where user_id = $1', [id])
  return generate({ secret })
}

export async function hasStaffPower(client: Client) {
  return (await client.get('/api/publication')).ok
}
