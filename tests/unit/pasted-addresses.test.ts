import { expect, test } from 'vitest'
import { nameFromAddress, readPastedAddresses } from '../../cms/domain/artists/pasted-addresses.ts'

const read = (text: string) => readPastedAddresses(text).map(({ email, name }) => [email, name])

test.each([
  ['A@x.co, b@x.co;c@x.co\n\n d@x.co e@x.co', [...'abcde'].map((a) => [`${a}@x.co`, null])],
  ['Ana Lee <Ana@X.co>', [['ana@x.co', 'Ana Lee']]],
  [
    '"Lee, Ana" <ana@x.co>, 李明 <li@x.co>',
    [
      ['ana@x.co', 'Lee, Ana'],
      ['li@x.co', '李明'],
    ],
  ],
  [
    'A <a@x.co> B <b@x.co>',
    [
      ['a@x.co', 'A'],
      ['b@x.co', 'B'],
    ],
  ],
  ['"a@x.co" <a@x.co>', [['a@x.co', 'a@x.co']]],
  [
    'Ana Lee\tana@x.co\nben@x.co\tBen',
    [
      ['ana@x.co', 'Ana Lee'],
      ['ben@x.co', 'Ben'],
    ],
  ],
  [
    'Ana (ana@x.co)\nben@x.co (Ben)',
    [
      ['ana@x.co', 'Ana'],
      ['ben@x.co', 'Ben'],
    ],
  ],
  ['- mailto:ana@x.co.', [['ana@x.co', null]]],
  [
    '"ana@x.co","ben@x.co"',
    [
      ['ana@x.co', null],
      ['ben@x.co', null],
    ],
  ],
  ["o'neil@müller.example", [["o'neil@xn--mller-kva.example", null]]],
  ['Ana "Lee <ana@x.co>', [['ana@x.co', 'Ana "Lee']]],
])('%j is read', (text, expected) => {
  expect(read(text)).toEqual(expected)
})

test.each(['nobody', 'ana@', 'ana@x', 'Ana <>', 'ana lee@x.co', 'a@@x.co'])(
  '%j is reported as typed, and invites nobody',
  (typed) => {
    expect(readPastedAddresses(typed)).toMatchObject([{ typed, email: null }])
  },
)

test('a bare address gives a name to start with', () => {
  expect(['ana.lee+songs@x.co', '123@x.co'].map(nameFromAddress)).toEqual(['Ana Lee', 'Artist'])
})
