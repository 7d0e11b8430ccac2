import type { Page } from 'playwright/test'
import { Client, must } from './client.ts'
import { mailsTo } from './inbox.ts'
import { newEmail } from './people.ts'
import { waitFor } from './wait-for.ts'

const SUBJECT = /(login|confirmation) code$/

/** The code in the mail that `ask` has the shop send. */
export async function codeMailedBy(email: string, ask: () => Promise<unknown>) {
  // The inbox sorts by the second, so its first mail need not be the newest.
  const earlier = (await mailsTo(email, SUBJECT)).map(({ id }) => id)
  await ask()
  const { text } = await waitFor(`a code for ${email}`, async () =>
    (await mailsTo(email, SUBJECT)).find(({ id }) => !earlier.includes(id)),
  )
  return /^\d{6}$/m.exec(text)![0]
}

export function mailedCode(email: string, asker = new Client()) {
  return codeMailedBy(email, () => must(asker.post('/api/users/login-code', { email })))
}

/** Logs in by code as a new device, which makes the account if there is none. */
export async function logInByCode(email = newEmail(), fullName?: string) {
  const client = new Client()
  const code = await mailedCode(email, client)
  const { user } = await must(
    client.post('/api/users/login-code/verify', { email, code, fullName }),
  )
  return Object.assign(client, { id: user.id as string, email })
}

/** On `/auth`, coming from the builder. The sixth digit sends the code, and payment comes next. */
export async function enterByCode(page: Page, email: string, meanwhile = async () => {}) {
  await page.getByLabel('Email', { exact: true }).fill(email)
  const code = await codeMailedBy(email, () =>
    page.getByRole('button', { name: 'Email Me a Code', exact: true }).click(),
  )
  await meanwhile()
  await page.getByLabel('6-digit code').fill(code)
}
