import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { safeNextPath } from '../../cms/domain/accounts/next-path.ts'

test.each(['/create', '/dashboard?order=1#top', '/cms/collections/users', '/authors'])(
  'someone who was going to %s gets there after logging in',
  (path) => expect(safeNextPath(path)).toBe(path),
)

test.each([
  'https://other.example',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  'javascript:alert(1)',
  '/auth?next=/auth',
  '/api/users/export',
  '//',
  '',
  ['/create'],
])('nobody is sent on to %j', (next) => expect(safeNextPath(next)).toBeNull())

test('no path leads out of the shop', () => {
  const piece = fc.constantFrom(
    '/',
    '\\',
    '.',
    '..',
    '%2e',
    '%2f',
    '\t',
    '\n',
    '@',
    ':',
    'other.example',
  )
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const path = safeNextPath(`/${pieces.join('')}`) ?? '/'
      expect(new URL(path, 'https://shop.example').origin).toBe('https://shop.example')
    }),
    { seed: 7, numRuns: 3000 },
  )
})
