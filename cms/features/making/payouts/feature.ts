import { eq } from '@payloadcms/db-postgres/drizzle'
import { randomUUID } from 'node:crypto'
import * as z from 'zod/mini'
import { admins, artists } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { earnings } from '../../../db-schema.ts'
import { payoutAddressSchema, payoutServiceSchema } from '../../../domain/making/payouts.ts'
import { currentUser, endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { pageOf, pageQuery } from '../../../http/paging.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { readAddress, saveAddress } from './addresses.ts'
import { sendPayoutFile } from './payout-file.ts'
import { payoutsData } from './personal-data.ts'
import {
  countPayoutsOutsideRuns,
  findPayouts,
  findRuns,
  isOutsideRuns,
  readPayees,
  readRun,
} from './read-payouts.ts'
import { makeRun, runSchema } from './run-payouts.ts'
import { payoutAddresses, payoutRuns, runPayouts } from './tables.ts'
import { voidPayouts, voidSchema } from './void-payouts.ts'

const RUNS_A_PAGE = 5
const PAYOUTS_A_PAGE = 10

/** Where artists are paid, and paying all of them at once. The shop itself sends no money. */
export const payoutsFeature: Feature = {
  tables: { payout_addresses: payoutAddresses, payout_runs: payoutRuns, run_payouts: runPayouts },
  personalData: payoutsData,
  endpoints: [
    endpoint({
      method: 'get',
      path: '/studio/payout-address',
      access: artists,
      handle: async ({ req }) => ({ address: await readAddress(req, currentUser(req).id) }),
    }),
    endpoint({
      method: 'post',
      path: '/studio/payout-address',
      access: artists,
      rateLimit: { name: 'payout-address', max: 10, minutes: 10 },
      body: payoutAddressSchema,
      handle: async ({ req, body }) => ({ address: await saveAddress(req, body) }),
    }),
    endpoint({
      method: 'get',
      path: '/payouts/due',
      access: admins,
      handle: async ({ req }) => ({
        payees: (await readPayees(req)).map(({ login, ...payee }) => payee),
        requestId: randomUUID(),
        timeZone: await shopTimeZone(req),
      }),
    }),
    endpoint({
      method: 'get',
      path: '/payouts/single',
      access: admins,
      query: pageQuery,
      async handle({ req, query }) {
        const paging = pageOf(await countPayoutsOutsideRuns(req), PAYOUTS_A_PAGE, query.page)
        const page = { limit: PAYOUTS_A_PAGE, offset: (paging.page - 1) * PAYOUTS_A_PAGE }
        return { payouts: await findPayouts(req, isOutsideRuns, page), ...paging }
      },
    }),
    endpoint({
      method: 'post',
      path: '/payouts/:id/void',
      access: admins,
      body: voidSchema,
      handle: ({ req, body }) => voidPayouts(req, eq(earnings.id, routeId(req)), body.reason),
    }),
    endpoint({
      method: 'get',
      path: '/payout-runs',
      access: admins,
      query: pageQuery,
      async handle({ req, query }) {
        const paging = pageOf(await database(req).$count(payoutRuns), RUNS_A_PAGE, query.page)
        const page = { limit: RUNS_A_PAGE, offset: (paging.page - 1) * RUNS_A_PAGE }
        return { runs: await findRuns(req, undefined, page), ...paging }
      },
    }),
    endpoint({
      method: 'post',
      path: '/payout-runs',
      access: admins,
      body: runSchema,
      handle: ({ req, body }) => makeRun(req, body),
    }),
    endpoint({
      method: 'get',
      path: '/payout-runs/:id/file',
      access: admins,
      query: z.object({ service: payoutServiceSchema }),
      handle: async ({ req, query }) =>
        sendPayoutFile(req, await readRun(req, routeId(req)), query.service),
    }),
    endpoint({
      method: 'post',
      path: '/payout-runs/:id/void',
      access: admins,
      body: voidSchema,
      handle: ({ req, body }) => voidPayouts(req, eq(runPayouts.runId, routeId(req)), body.reason),
    }),
  ],
}
