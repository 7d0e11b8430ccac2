import { generate } from 'otplib'
import { type Client, must } from '../../support/client.ts'
import { admin, logIn, newCustomer, type Person, visitor } from '../../support/people.ts'

export const EVERYONE = [
  'visitor',
  'customer',
  'another customer',
  'artist',
  'editor',
  'support without TOTP',
  'support',
  'admin without TOTP',
  'admin',
] as const
export type Role = (typeof EVERYONE)[number]

export const NOBODY: Role[] = []
export const ADMIN: Role[] = ['admin']
export const STAFF: Role[] = ['editor', 'support', 'admin']
export const EDITORS: Role[] = ['editor', 'admin']
export const DESK: Role[] = ['support', 'admin']
/** Every private fixture belongs to `customer`. */
export const OWNER: Role[] = ['customer']
export const OWNER_AND_ADMIN: Role[] = ['customer', 'admin']
export const OWNER_AND_DESK: Role[] = ['customer', ...DESK]
export const LOGGED_IN: Role[] = EVERYONE.filter((role) => role !== 'visitor')

export type World = Record<Exclude<Role, 'visitor'>, Person> & {
  visitor: Client
  /** Creates a document as the admin, to be deleted when the tests end. */
  add(slug: string, data: object, file?: Parameters<Client['upload']>[1]): Promise<any>
  /** The same, for one that a request under test made. */
  discardLater(path: string): void
  tidyUp(): Promise<void>
}

/** A fixture that is made when a row first asks for it. */
export function once<Value>(make: (world: World) => Promise<Value>) {
  const made = new WeakMap<World, Promise<Value>>()
  return (world: World) => {
    if (!made.has(world)) made.set(world, make(world))
    return made.get(world) as Promise<Value>
  }
}

async function appoint(role: string, more = {}) {
  const person = await newCustomer()
  await must((await admin()).patch(`/api/users/${person.id}`, { role, ...more }))
  return person
}

export async function enrolledStaff(role: 'admin' | 'editor' | 'support') {
  const person = await appoint(role)
  const { secret } = await must(person.post('/api/mfa/enrol'))
  await must(person.post('/api/mfa/verify', { code: await generate({ secret }) }))
  return person
}

/** People of its own, so that the tests may spend their limits and end their logins. */
export async function makeWorld(): Promise<World> {
  const boss = await admin()
  const leftovers: string[] = []
  const discardLater = (path: string) => void leftovers.push(path)
  const add: World['add'] = async (slug, data, file) => {
    const path = `/api/${slug}`
    const { doc } = await must(file ? boss.upload(path, file, data) : boss.post(path, data))
    discardLater(`${path}/${doc.id}`)
    return doc
  }

  // It stays, as a profile that has had orders cannot be deleted.
  const unlisted = { name: 'Unlisted', availability: false, _status: 'draft' }
  const { doc: profile } = await must(boss.post('/api/artists', unlisted))
  const people = {
    customer: await newCustomer(),
    'another customer': await newCustomer(),
    artist: await appoint('artist', { artist: profile.id }),
    editor: await enrolledStaff('editor'),
    'support without TOTP': await logIn(await enrolledStaff('support')),
    support: await enrolledStaff('support'),
    'admin without TOTP': await logIn(await enrolledStaff('admin')),
    admin: await enrolledStaff('admin'),
  }
  async function tidyUp() {
    for (const { id } of Object.values(people))
      await must(boss.patch(`/api/users/${id}`, { role: 'customer' }))
    for (const path of leftovers.toReversed()) {
      const response = await boss.delete(path)
      if (response.status !== 404) await must(response)
    }
  }
  return { ...people, visitor: visitor(), add, discardLater, tidyUp }
}
