import { expect, test } from 'vitest'
import { mailedCode } from '../../cms/domain/accounts/mailed-code.ts'
import { meantAddress } from '../../cms/domain/values/mistyped-address.ts'

test.each(['012 389', '012-389.', '\u200e012389\n', '０１２３８９', '۰۱۲۳۸۹', '०१२३८९', '𝟘𝟙𝟚𝟛𝟠𝟡'])(
  'the code %j is read as its digits',
  (typed) => expect(mailedCode.parse(typed)).toBe('012389'),
)

test.each(['01238', '0123890', '01238a'])('%j is no code', (typed) => {
  expect(mailedCode.safeParse(typed).success).toBe(false)
})

test.each([
  ['gmial.com', 'gmail.com'],
  ['GMAI.COM ', 'gmail.com'],
  ['gnail.con', 'gmail.com'],
  ['gmail.co', 'gmail.com'],
  ['gmailcom', 'gmail.com'],
  ['gmail,com', 'gmail.com'],
  ['hotmial.co.uk', 'hotmail.co.uk'],
  ['yahooo.fr', 'yahoo.fr'],
  ['aol.cmo', 'aol.com'],
])('someone who types %j is offered %j', (typed, meant) => {
  expect(meantAddress(`sam@${typed}`)).toBe(`sam@${meant}`)
})

test.each([
  'gmail.com',
  'ymail.com',
  'mail.com',
  'email.de',
  'hotmail.de',
  'gmx.net',
  'acme.co',
  'gmail',
])('an address at %j is left alone', (domain) => expect(meantAddress(`sam@${domain}`)).toBeNull())
