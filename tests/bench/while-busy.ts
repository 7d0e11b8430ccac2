import { once } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { wavOfMegabytes } from '../support/audio-files.ts'
import { must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { aPaidOrder } from '../support/order-states.ts'
import { admin, logIn, newCustomer } from '../support/people.ts'
import { shop } from '../support/shop.ts'
import { type Note, percentile, under } from './figures.ts'

const LOGINS = 40

/** Has a visitor ask for the home page 100 times a second while the shop does this work. */
export async function watchPages(note: Note, during: string, work: () => Promise<unknown>) {
  const probe = new Worker(join(import.meta.dirname, 'probe.ts'), { workerData: shop().shopUrl })
  await once(probe, 'message')
  await work()
  probe.postMessage('stop')
  const [times] = await once(probe, 'message')
  await probe.terminate()
  const name = `A page during ${during}`
  note({ name, unit: 'p99 ms', digits: 1, ...under(50) }, percentile(times, 0.99))
}

/** They share the demo customer's password, whose hash costs what a real one does. */
async function peopleWithRealHashes() {
  const { email, password } = shop().accounts.customer
  const people = await Promise.all(Array.from({ length: LOGINS }, () => newCustomer()))
  await sql(
    `update passwords set hash = (select hash from passwords join users on id = user_id where email = $1)
      where user_id = any($2)`,
    [email, people.map(({ id }) => id)],
  )
  return people.map((person) => ({ email: person.email, password }))
}

export async function measureWhileBusy(note: Note) {
  const [staff, order, song] = [await admin(), await aPaidOrder(), wavOfMegabytes(49)]
  await watchPages(note, 'a 49 MB upload', () =>
    must(staff.upload('/api/songs', song, { order: order.id })),
  )
  const people = await peopleWithRealHashes()
  await watchPages(note, `${LOGINS} logins at once`, () => Promise.all(people.map(logIn)))
}
