import { randomUUID } from 'node:crypto'
import { audioFile } from './audio-files.ts'
import { Client, must, type TestFile } from './client.ts'
import { unique } from './content.ts'
import { sql } from './database.ts'
import { tokenIn, waitForMail } from './inbox.ts'
import { admin, newEmail, type Person, visitor } from './people.ts'

export function applicationBody(fields: object = {}) {
  const words = { name: unique('Applicant'), bio: unique('I sing'), genres: [] as string[] }
  return { ...words, email: newEmail('applicant'), key: randomUUID(), ...fields }
}

export async function uploadRecording(file: TestFile = audioFile('mp3', { seconds: 1 })) {
  return (await must(visitor().upload('/api/application-recordings', file))).doc.id as string
}

export function applicationsFrom(email: string) {
  return sql('select * from artist_applications where email = $1 order by created_at', [email])
}

/** One that waits. It names no genre unless told to, so no other test's order finds its artist. */
export async function anApplication(fields: object = {}) {
  const body = applicationBody(fields)
  await must(visitor().post('/api/artist-applications', body))
  const { id } = (await applicationsFrom(body.email)).at(-1)
  return { ...body, id: id as string, path: `/api/artist-applications/${id}` }
}

/** Follows the mailed invitation and chooses a password, which logs them in. */
export async function takeUpInvitation(email: string) {
  const [client, password] = [new Client(), `pass-${randomUUID()}`]
  const token = tokenIn(await waitForMail(email, 'You are invited', { containing: 'type=invite' }))
  const { user } = await must(client.post('/api/users/reset-password', { token, password }))
  return Object.assign(client, { id: user.id, email, password }) as Person
}

/** Approved and logged in, with a draft profile and the terms still to accept. */
export async function aNewcomer(fields: object = {}) {
  const { path, email, name } = await anApplication(fields)
  const { doc } = await must((await admin()).post(`${path}/approve`))
  return Object.assign(await takeUpInvitation(email), { artistId: doc.artistId as string, name })
}

export async function acceptTerms(artist: Client) {
  const { version } = await must(artist.get('/api/studio/terms'))
  return must(artist.post('/api/studio/terms', { version }))
}
