import { newCustomer, newEmail, type Person } from '../../../support/people.ts'
import type { Row, Rows } from '../row.ts'
import { collectionRows } from '../standard-rows.ts'
import {
  ADMIN,
  enrolledStaff,
  EVERYONE,
  LOGGED_IN,
  NOBODY,
  OWNER_AND_ADMIN,
  OWNER_AND_DESK,
  STAFF,
} from '../world.ts'

const STAFF_ACCOUNTS = [...STAFF, 'support without TOTP', 'admin without TOTP'] as const
const FULLY_LOGGED_IN = LOGGED_IN.filter((role) => !role.endsWith('without TOTP'))

const password = 'a long enough password'

const anyAddress: Row = { who: EVERYONE, call: () => ({ body: { email: newEmail() } }) }
/** The mailed token is the secret, and no login stands in for it. */
const wrongToken: Row = {
  who: NOBODY,
  call: () => ({ id: 'not-a-token', body: { token: 'not-a-token', password } }),
}
const withOwnPassword = (who: Row['who'], more: () => object = () => ({})): Row => ({
  who,
  call: () => ({
    body: (me: Person) => ({
      currentPassword: me.password ?? password,
      password: me.password,
      ...more(),
    }),
  }),
})

export const rows: Rows = {
  ...collectionRows('users', {
    read: OWNER_AND_DESK,
    update: OWNER_AND_ADMIN,
    bulkUpdate: NOBODY,
    doc: async ({ customer }) => customer,
  }),
  'PATCH /api/users/:id': {
    who: OWNER_AND_ADMIN,
    call: ({ customer }) => ({ id: customer.id }),
    unlimited: 'Only a change of password checks a secret, and that spends the limit by itself.',
  },
  'DELETE /api/users/:id': { who: ADMIN, call: async () => ({ id: (await newCustomer()).id }) },
  'GET /api/users/export': { who: FULLY_LOGGED_IN },
  'GET /api/users/still-owed': { who: FULLY_LOGGED_IN },
  // Without a password, so that nobody who gets past the rule is really deleted.
  'POST /api/users/delete-account': { who: FULLY_LOGGED_IN, status: 400 },
  'POST /api/users': {
    who: EVERYONE,
    call: () => ({ body: { email: newEmail(), password, fullName: 'A newcomer' } }),
  },
  'POST /api/users/first-register': {
    who: NOBODY,
    call: () => ({ body: { email: newEmail(), password, fullName: 'A newcomer', role: 'admin' } }),
  },
  'GET /api/users/init': { who: EVERYONE },
  'POST /api/users/resend-confirmation': anyAddress,
  'POST /api/users/forgot-password': anyAddress,
  'POST /api/users/preview-link': wrongToken,
  'POST /api/users/verify/:id': wrongToken,
  'POST /api/users/reset-password': wrongToken,
  'POST /api/users/confirm-email': wrongToken,
  'POST /api/users/change-password': withOwnPassword(FULLY_LOGGED_IN),
  'POST /api/users/change-email': withOwnPassword(FULLY_LOGGED_IN, () => ({ email: newEmail() })),

  'POST /api/users/login': {
    who: EVERYONE,
    status: 401,
    call: () => ({ body: { email: newEmail(), password } }),
  },
  'POST /api/users/login-code': anyAddress,
  'POST /api/users/login-code/verify': {
    who: EVERYONE,
    status: 401,
    call: () => ({ body: { email: newEmail(), code: '123456' } }),
  },
  'GET /api/users/proofs': { who: LOGGED_IN },
  'GET /api/users/me': {
    who: LOGGED_IN,
    call: () => ({ shows: ({ body }) => Boolean(body.user) }),
  },
  'POST /api/users/refresh-token': {
    who: LOGGED_IN,
    unlimited: "It renews the caller's own login",
  },
  'POST /api/users/logout': {
    who: EVERYONE,
    endsLogin: true,
    unlimited: 'Leaving must always work',
  },
  'POST /api/users/unlock': { ...anyAddress, who: ADMIN },

  'GET /api/check-admin-mfa': { who: LOGGED_IN },
  'POST /api/mfa/enrol': { who: STAFF },
  'POST /api/mfa/verify': {
    who: STAFF_ACCOUNTS,
    status: 400,
    call: () => ({ body: { code: '12345' } }),
  },
  'POST /api/mfa/recover': {
    who: STAFF_ACCOUNTS,
    status: 400,
    call: () => ({ body: { code: 'not-a-code' } }),
  },
  'POST /api/mfa/recovery-codes': withOwnPassword(STAFF),
  'POST /api/users/:id/reset-mfa': {
    who: ADMIN,
    call: async () => ({ id: (await enrolledStaff('editor')).id }),
  },
}
