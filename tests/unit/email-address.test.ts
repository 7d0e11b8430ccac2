import { expect, test } from 'vitest'
import { emailAddress } from '../../cms/domain/values/email-address.ts'
import { mailto } from '../../cms/domain/values/mailto.ts'
import { readableAddress } from '../../cms/domain/values/readable-address.ts'

test.for([
  ['Tom&Ann@example.com', 'tom&ann@example.com'],
  ["o'brien+song=1@example.co.uk", "o'brien+song=1@example.co.uk"],
  ['ann@müller.example', 'ann@xn--mller-kva.example'],
  ['ann@MU\u0308LLER.example', 'ann@xn--mller-kva.example'],
  ['ann@xn--mller-kva.example', 'ann@xn--mller-kva.example'],
  ['ivan@пример.рф', 'ivan@xn--e1afmkfd.xn--p1ai'],
  ['\u202A ann@example.com\u200F\u202C\u00A0', 'ann@example.com'],
  ['ａｎｎ＠example。com', 'ann@example.com'],
])('%s is the address %s', ([typed, stored]) => {
  expect(emailAddress.parse(typed)).toBe(stored)
})

test.for([
  'ann@example',
  'ann@example..com',
  'ann.@example.com',
  'ann@example.com, tom@example.com',
  'ann@müller.example/path',
  'ann@müller.example:25',
  'ann@tom@example.com',
  'ann@example.com\nBcc: tom@example.com',
  'ann@192.0.2.1',
  '\u200F',
])('%j is refused', (typed) => {
  expect(emailAddress.safeParse(typed).error?.issues[0].message).toBe('Invalid email address')
})

test.for(['ann@müller.example', 'ivan@пример.рф', 'xn--ann@example.com', 'ann@xn--9.example'])(
  '%s is shown as it was written',
  (typed) => expect(readableAddress(emailAddress.parse(typed))).toBe(typed),
)

test('a link to an address holds all of it', () => {
  expect(mailto('tom&ann?@example.com')).toBe('mailto:tom%26ann%3F@example.com')
})
