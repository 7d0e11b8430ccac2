import { expect, onTestFinished, test } from 'vitest'
import {
  anApplication,
  aNewcomer,
  applicationBody,
  applicationsFrom,
  takeUpInvitation,
  uploadRecording,
} from '../../support/applications.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { pageAt, published, unique } from '../../support/content.ts'
import { runJob, sql, tablesHolding } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { admin, editor, logIn, newCustomer, newEmail, visitor } from '../../support/people.ts'
import { recordingFrom } from '../../support/recordings.ts'
import { keyOf, loseFiles, whereIs } from '../../support/stored-files.ts'
import { waitFor } from '../../support/wait-for.ts'

const APPLY = '/api/artist-applications'
const RECORDINGS = 'application-recordings'

async function mailKinds(email: string) {
  const mails = await sql('select kind from mails where "to" = $1 order by created_at', [email])
  return mails.map(({ kind }) => kind)
}

async function waitingCount() {
  const { tallies } = await must((await admin()).get('/api/morning'))
  return tallies.find(({ key }) => key === 'artist-applications').count
}

test('an applicant is thanked, staff hear the recordings, and approving makes profile and invitation', async () => {
  const [boss, before] = [await admin(), await waitingCount()]
  const files = [
    audioFile('wav', { name: '夜の歌 🎵.WAV' }),
    audioFile('m4a'),
    recordingFrom('Chrome'),
  ]
  const recordings: string[] = []
  for (const file of files) recordings.push(await uploadRecording(file))
  const profile = { name: unique('Zoë <b>李</b>'), genres: ['Folk'], languages: ['Spanish', 'en'] }
  const { path, email, bio } = await anApplication({ ...profile, recordings })

  expect((await waitForMail(email, 'We have your application')).text).not.toContain('Zoë')
  expect(await waitingCount()).toBe(before + 1)
  const review = await must((await editor()).get(`${path}/review`))
  expect(review).toMatchObject({
    genres: ['Folk'],
    languages: ['Spanish', 'English'],
    mayDecide: false,
  })
  expect(review.recordings.map(({ name }) => name)).toEqual(files.map(({ name }) => name))
  const heard = await (await editor()).get(review.recordings[0].url)
  expect(heard.headers.get('content-type')).toBe('audio/mpeg')
  expect((await must(boss.get(path))).key).toBeUndefined()

  const { doc } = await must(boss.post(`${path}/approve`))
  expect(await must(boss.get(`/api/artists/${doc.artistId}?draft=true`))).toMatchObject({
    ...{ name: profile.name, bio, genres: ['folk'], languages: ['es', 'en'] },
    _status: 'draft',
  })
  await waitForMail(email, 'You are invited', { containing: 'Our answer is yes' })
  const artist = await takeUpInvitation(email)
  expect((await must(artist.get('/api/studio'))).terms.state).toBe('required')
  expect(await waitingCount()).toBe(before)
})

test('bad input is refused with its cause', async () => {
  const text = { name: 'song.mp3', mimeType: 'audio/mpeg', buffer: Buffer.from('no sound') }
  expect((await visitor().upload(`/api/${RECORDINGS}`, text)).error).toMatch(/does not hold audio/)
  const ids = (count: number) => Array.from({ length: count }, () => crypto.randomUUID())
  const taken = await uploadRecording()
  await anApplication({ recordings: [taken] })
  for (const [fields, cause] of [
    [{ email: 'ana@' }, /Invalid email/],
    [{ name: ' ' }, /Name is required/],
    [{ genres: ['no-such'] }, /genres from the list/],
    [{ recordings: ids(4) }, /up to 3/],
    [{ recordings: ids(1) }, /no longer stored/],
    [{ recordings: [taken] }, /no longer stored/],
  ] as const) {
    const body = applicationBody(fields)
    expect((await visitor().post(APPLY, body)).error).toMatch(cause)
    expect(await applicationsFrom(body.email)).toEqual([])
  }
})

test('sending twice makes one application, and only its own key corrects it', async () => {
  const body = applicationBody({ recordings: [await uploadRecording()] })
  const send = (changes = {}) => must(visitor().post(APPLY, { ...body, ...changes }))
  await Promise.all([send(), send(), send()])
  await send({ key: undefined })
  await send({ bio: 'Corrected' })
  expect(await applicationsFrom(body.email)).toMatchObject([{ bio: 'Corrected' }])
  expect(await mailKinds(body.email)).toEqual(['application-received'])

  await send({ key: undefined, bio: 'By a stranger', recordings: [] })
  const both = await applicationsFrom(body.email)
  expect(both.map(({ bio }) => bio)).toEqual(['Corrected', 'By a stranger'])
})

test('one address cannot be flooded with confirmations', async () => {
  const body = applicationBody()
  for (let sent = 0; sent < 10; sent++) await must(visitor().post(APPLY, body))
  expect((await visitor().post(APPLY, body)).status).toBe(429)
})

test('of decisions made at once, one counts and one mail goes', async () => {
  const boss = await admin()
  const { path, email, name } = await anApplication()
  const verbs = ['approve', 'decline', 'approve', 'decline']
  const answers = await Promise.all(verbs.map((verb) => boss.post(`${path}/${verb}`)))

  const isApproved = (await must(boss.get(path))).status === 'approved'
  expect(answers.map(({ status }) => status)).toEqual(
    isApproved ? [200, 409, 200, 409] : [409, 200, 409, 200],
  )
  const answer = isApproved ? 'link-invite' : 'application-declined'
  expect(await mailKinds(email)).toEqual(['application-received', answer])
  expect(await sql('select from artists where name = $1', [name])).toHaveLength(Number(isApproved))
})

test('a customer keeps their account and password, and gains a studio', async () => {
  const customer = await newCustomer()
  const { path } = await anApplication({ email: customer.email })
  await must((await admin()).post(`${path}/approve`))
  await waitForMail(customer.email, 'make songs with us')
  expect((await (await logIn(customer)).get('/api/studio')).status).toBe(200)
})

test('a password from a sign-up that was never confirmed does not open the studio', async () => {
  const signUp = { email: newEmail(), password: 'somebody else’s', fullName: 'Not them' }
  await must(visitor().post('/api/users', signUp))
  const artist = await aNewcomer({ email: signUp.email })
  expect((await artist.get('/api/studio')).status).toBe(200)
  expect((await visitor().post('/api/users/login', signUp)).status).toBe(401)
})

test('a member of staff keeps their role, and the application waits on', async () => {
  const boss = await admin()
  const { path } = await anApplication({ email: (await editor()).email })
  expect((await boss.post(`${path}/approve`)).error).toMatch(/member of staff/)
  expect((await must(boss.delete(path))).doc.status).toBe('waiting')
})

test('a decline is mailed in staff’s words, and the files and then the application go in time', async () => {
  const boss = await admin()
  const { docs } = await must(
    boss.get('/api/mail-wordings?where[mail][equals]=application-declined'),
  )
  const reword = (opening) => must(boss.patch(`/api/mail-wordings/${docs[0].id}`, { opening }))
  await reword('Dear {{applicant name}}, not this time.')
  onTestFinished(() => reword(null))
  const [sent, unsent] = [await uploadRecording(), await uploadRecording()]
  const [file, unsentFile] = [await keyOf(RECORDINGS, sent), await keyOf(RECORDINGS, unsent)]
  const { id, path, email, name } = await anApplication({ recordings: [sent] })

  await must(boss.post(`${path}/decline`, { note: 'We loved the bridge.' }))
  const { text } = await waitForMail(email, 'Your application to')
  for (const words of [`Dear ${name}`, 'We loved the bridge.', 'recording in 30 days'])
    expect(text.replace(/\s+/g, ' ')).toContain(words)
  expect((await boss.post(`${path}/decline`, { note: 'Another' })).error).toMatch(/not sent/)

  async function after(days: number) {
    const ago = 'now() - make_interval(days => $2)'
    await sql(`update artist_applications set decided_at = ${ago} where id = $1`, [id, days])
    await sql(`update application_recordings set created_at = ${ago} where id = $1`, [unsent, days])
    await runJob('prune-applications')
  }
  await after(29)
  await waitFor('the unsent file to go', async () => whereIs(unsentFile) === 'gone')
  expect(whereIs(file)).toBe('in place')
  await after(31)
  await waitFor('the file to go', async () => whereIs(file) === 'gone')
  expect((await must(boss.get(`${path}/review`))).recordings).toEqual([])
  await after(366)
  expect(await tablesHolding([email, name])).toEqual([])
})

test('an admin who has seen the decline can approve after all', async () => {
  const boss = await admin()
  const { path } = await anApplication()
  await must(boss.post(`${path}/decline`))
  const { doc } = await must(boss.post(`${path}/approve`, { seen: { status: 'declined' } }))
  expect(doc).toMatchObject({ status: 'approved', recordingsKeptUntil: null })
})

test('a lost recording is reported, and an account’s export and erasure cover its application', async () => {
  const [customer, recording] = [await newCustomer(), await uploadRecording()]
  const file = await keyOf(RECORDINGS, recording)
  const { name, bio } = await anApplication({ email: customer.email, recordings: [recording] })
  const putBack = loseFiles([file])
  await runJob('sweep-stray-files')
  const { files } = await must((await admin()).get('/api/morning'))
  expect(JSON.stringify(files)).toContain(`A recording in the application of ${name}`)
  await putBack()

  const { artist_applications } = await must(customer.get('/api/users/export'))
  expect(artist_applications).toMatchObject([{ name, bio, recordings: [{ name: 'song.mp3' }] }])
  await must(customer.post('/api/users/delete-account', { currentPassword: customer.password }))
  expect(await tablesHolding([name, bio, customer.email])).toEqual([])
  await waitFor('the file to go', async () => whereIs(file) === 'gone')
})

test('staff reword the page and close applications, and no page of theirs can take its address', async () => {
  const staff = await editor()
  const save = (data: object) => must(staff.post('/api/globals/join-page', data))
  expect(await pageAt('/faq')).toContain('href="/join"')
  expect((await staff.post('/api/pages', { title: 'Join' })).status).toBe(400)

  const { closedNote } = await must(staff.get('/api/globals/join-page'))
  onTestFinished(async () => {
    await save({ open: true, closedNote })
    await published()
  })
  await save({ open: false, closedNote: 'Back in spring.' })
  expect((await visitor().post(APPLY, applicationBody())).error).toMatch(/not taking applications/)
  await published()
  expect(await pageAt('/join')).toContain('Back in spring.')
  expect(await pageAt('/faq')).not.toContain('href="/join"')
})

test('a pasted list gets a result for each entry, and pasting it again invites nobody twice', async () => {
  const boss = await admin()
  const [ana, ben, customer] = [newEmail('ana'), newEmail('ben'), await newCustomer()]
  const addresses = `${ana}, "Lee, Ben" <${ben}>\n${ana.toUpperCase()}; oops@\n${customer.email}\n${boss.email}`
  const paste = async () =>
    (await must(boss.post('/api/artist-invitations', { addresses }))).results
  const outcomes = (results) => results.map(({ outcome }) => outcome).join(' ')

  const results = await paste()
  expect(outcomes(results)).toBe('invited invited duplicate invalid invited refused')
  expect(await must(boss.get(`/api/artists/${results[1].artistId}?draft=true`))).toMatchObject({
    name: 'Lee, Ben',
    _status: 'draft',
    awaitsTerms: true,
  })
  expect(outcomes(await paste())).toBe('already already duplicate invalid already refused')
  expect(await mailKinds(ana)).toEqual(['link-invite'])
  expect((await (await takeUpInvitation(ben)).get('/api/studio')).status).toBe(200)
})
