import { expect, test } from 'vitest'
import { parseEnvFile, readBasicSettings, readSettings } from '../../cms/adapters/settings.ts'

const LIVE = {
  SHOP_MODE: 'live',
  SHOP_URL: 'https://songs.example.com',
  PAYLOAD_SECRET: '0123456789abcdef'.repeat(4),
  DATABASE_URL: 'postgres://shop:a=b@db.invalid/shop',
  STRIPE_SECRET_KEY: 'sk_live_abc',
  STRIPE_WEBHOOK_SECRET: 'whsec_abc',
  SMTP_URL: 'smtps://shop:p%40ss@mail.invalid',
  MAIL_FROM: 'Sérénade <songs@example.com>',
}

test('an operator learns of every missing setting of a live shop at once', () => {
  const names = Object.keys(LIVE).slice(1)
  const everyOne = new RegExp(names.map((name) => `(?=.*${name} is missing\\.)`).join(''), 's')
  expect(() => readBasicSettings({ SHOP_MODE: ' Live ' })).toThrow(everyOne)
})

test.each([
  [{ PAYLOAD_SECRET: 'short' }, 'PAYLOAD_SECRET must be at least 32'],
  [{ PAYLOAD_SECRET: 'ab'.repeat(20) }, 'PAYLOAD_SECRET is easy to guess'],
  [{ PAYLOAD_SECRET: 'please-change-me-before-going-live' }, 'PAYLOAD_SECRET is easy to guess'],
  [{ SHOP_URL: 'http://songs.example.com' }, 'SHOP_URL must start with https://'],
  [{ SMTP_URL: 'mail.example.com' }, 'SMTP_URL must be an address like'],
  [{ SMTP_URL: 'smtps://shop:100%@mail.invalid' }, /^SMTP_URL .* percent-encoded/],
  [{ DATABASE_URL: 'postgres://shop:a/b@db.invalid/shop' }, /^DATABASE_URL .* percent-encoded/],
  [{ STRIPE_API_URL: 'https://stripe.invalid' }, 'STRIPE_API_URL must not be set'],
  [{ SHOP_MODE: 'demo' }, 'STRIPE_SECRET_KEY is a live key'],
  [{ S3_BUCKET: 'songs' }, /S3_ACCESS_KEY_ID is missing.*\nS3_SECRET_ACCESS_KEY is missing/],
])('%j is refused with its reason', (change, reason) => {
  expect(() => readSettings(LIVE)).not.toThrow()
  expect(() => readBasicSettings({ ...LIVE, ...change })).toThrow(reason)
})

function saved(line: (name: string, value: string) => string, end = '\r\n') {
  return [
    '# Mum’s shop = live',
    '',
    ...Object.entries(LIVE).map(([name, value]) => line(name, value)),
  ].join(end)
}
const plain = saved((name, value) => `${name}=${value}`)

test.each([
  ['by Notepad', Buffer.from(`\uFEFF${plain}`)],
  ['by PowerShell', Buffer.from(`\uFEFF${plain}\r\n`, 'utf16le')],
  ['with quotes', Buffer.from(saved((name, value) => `${name}="${value}"`))],
  ['with stray spaces', Buffer.from(saved((name, value) => ` \t${name} =\t'${value}'  `, '\n \n'))],
  ['for a shell', Buffer.from(saved((name, value) => `export ${name}="${value}" # set`, '\r'))],
])('a .env saved %s reads like a clean one', (_, bytes) => {
  expect({ ...parseEnvFile(bytes) }).toEqual(LIVE)
})
