import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { linkIn, tokenIn } from '../../support/inbox.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { admin, logIn, newCustomer, visitor } from '../../support/people.ts'
import { shop } from '../../support/shop.ts'
import { waitFor } from '../../support/wait-for.ts'

const newMark = () => randomUUID().replaceAll('-', '').slice(0, 12)

async function idsAt(path: string, query: Record<string, string>) {
  const { docs } = await must((await admin()).get(`${path}?${new URLSearchParams(query)}`))
  return docs.map(({ id }) => id)
}

/** The query that the CMS makes of a list's search box. */
const inFields = (fields: string[], like: string) => ({
  where: JSON.stringify({ or: fields.map((field) => ({ [field]: { like } })) }),
})

test.for([
  ['José Núñez', 'jose nunez', 'josef'],
  ['Jose Nunez', 'NÚÑEZ, José', 'nunes'],
  ['Zoe\u0308 O’Brien', "zoë o'brien", 'brian'],
  ['Mary Jane Smith-Jones', 'jones mary-jane', 'smithy'],
  ['Tom & Ann Weiß', 'ann & tom weiss', 'weise'],
  ['Søren Łukasz Işık', 'isik lukasz soren', 'loren'],
  ['مُحَمَّد أحمد', 'احمد محمد', 'محمود'],
  ['Οδυσσέας', 'ΟΔΥΣΣΕΑΣ', 'οδοσ'],
  ['ガク 각', 'ｶﾞｸ \u200E각', 'カク'],
])('staff find %s by "%s", and not by "%s"', async ([name, typed, other]) => {
  const mark = newMark()
  const customer = await newCustomer({ fullName: name, email: `${mark}@example.com` })
  const order = await aPaidOrder({ customer, recipientName: `${name} ${mark}` })
  const findings = (words: string) =>
    Promise.all([
      idsAt('/api/orders/search', { search: `${mark} ${words}` }),
      idsAt('/api/orders', { 'where[recipientName][like]': `${mark} ${words}` }),
      idsAt('/api/users', inFields(['email', 'fullName'], `${words} ${mark}`)),
    ])
  expect(await findings(typed)).toEqual([[order.id], [order.id], [customer.id]])
  expect(await findings(other)).toEqual([[], [], []])
})

test('a search of punctuation alone finds no order', async () => {
  await aPaidOrder()
  expect(await idsAt('/api/orders/search', { search: '% _ \\' })).toEqual([])
})

/** By a part of the address, since the inbox shows a domain in its own script again. */
function mailFor(mark: string, subject = /./) {
  const ask = async (path: string) => (await fetch(`${shop().inboxUrl}/api/email/${path}`)).json()
  return waitFor(`a mail to ${mark}`, async () => {
    const { items } = await ask(`summary?search=${mark}`)
    const found = items.find((mail) => subject.test(mail.subject))
    return found && ask(found.id)
  })
}

test.for([
  ['tom&ann.MARK@example.com', 'tom&ann.MARK@example.com'],
  ['MARK@müller.example', 'MARK@xn--mller-kva.example'],
  ['MARK@пример.рф', 'MARK@xn--e1afmkfd.xn--p1ai'],
  ['\u202AMARK@example.com\u202C\u200F', 'MARK@example.com'],
])('someone at %s signs up, logs in, pays and is mailed', async (addresses) => {
  const mark = newMark()
  const [email, stored] = addresses.map((address) => address.replace('MARK', mark))
  const password = 'a long walk by the lake'
  const browser = visitor()
  await must(browser.post('/api/users', { email, password, fullName: 'Ann' }))
  const confirmation = await mailFor(mark)
  expect(confirmation.envelope.to.map(({ address }) => domainInAscii(address))).toEqual([stored])
  await must(browser.post(`/api/users/verify/${tokenIn(confirmation)}`))

  const customer = await logIn({ email, password })
  expect((await logIn({ email: stored, password })).id).toBe(customer.id)
  await must(customer.patch(`/api/users/${customer.id}`, { fullName: 'Ann Müller' }))
  const order = await aPaidOrder({ customer })
  expect(linkIn(await mailFor(mark, /receipt/i))).toContain(order.id)
  expect(await idsAt('/api/orders/search', { search: email })).toEqual([order.id])
  expect(await idsAt('/api/users', inFields(['email', 'fullName'], email))).toEqual([customer.id])
})

function domainInAscii(address: string) {
  return address.replace(/(?<=@).*/, (domain) => new URL(`http://${domain}`).hostname)
}

test("the shop's own address follows the same rule", async () => {
  const owner = await admin()
  const save = (supportEmail: string) => owner.post('/api/globals/brand', { supportEmail })
  const { supportEmail } = await must(owner.get('/api/globals/brand'))
  onTestFinished(() => must(save(supportEmail)))
  await must(save(' Help@пример.рф\u200E'))
  expect((await save('help at the shop')).status).toBe(400)
  expect(await sql('select support_email from brand')).toEqual([
    { support_email: 'help@xn--e1afmkfd.xn--p1ai' },
  ])
})
