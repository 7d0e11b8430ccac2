import * as z from 'zod/mini'
import { admins } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { nameTaxCode } from '../../../adapters/stripe-tax.ts'
import { tax_settings } from '../../../db-schema.ts'
import { BAD_TAX_CODE, isTaxCode } from '../../../domain/catalogue/tax-codes.ts'
import { TAX_MODES } from '../../../domain/catalogue/tax.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { auditedGlobal } from '../../platform/audit/audited.ts'
import { MENU, selectOptions } from '../../platform/cms-fields/menu.ts'
import { globalShownOnSite } from '../../platform/publishing/shown-on-site.ts'
import { syncCatalogueLater } from '../../site/catalogue/sync-catalogue.ts'
import { explainToAdmin } from '../checkout/stripe-failures.ts'
import { readTaxStatus } from './read-tax-status.ts'
import { saveTaxSettings } from './save-tax-settings.ts'

const taxSettings = globalShownOnSite({
  slug: 'tax-settings',
  label: 'Tax',
  access: { read: admins, update: admins },
  admin: {
    group: MENU.shop,
    description:
      'Stripe Tax works out sales tax or VAT from the buyer’s address, for a fee on each payment. Registering, filing and paying it over remain your job.',
  },
  hooks: { afterChange: [syncCatalogueLater] },
  endpoints: [
    endpoint({
      method: 'post',
      path: '/',
      access: admins,
      body: z.object({ mode: z.enum(TAX_MODES, 'Tax must be off, included or added') }),
      handle: ({ req, body }) => saveTaxSettings(req, body.mode),
    }),
  ],
  fields: [
    {
      name: 'status',
      type: 'ui',
      admin: { components: { Field: '/features/payments/tax/TaxPanel.tsx#TaxPanel' } },
    },
    {
      name: 'mode',
      label: 'Tax on what you sell',
      type: 'radio',
      required: true,
      defaultValue: 'off',
      options: selectOptions({
        off: 'Off: the shop collects no tax',
        included: 'Included in the prices, as is usual in Europe, Australia and New Zealand',
        added: 'Added to the prices at payment, as is usual in the US and Canada',
      }),
      admin: {
        layout: 'vertical',
        className: 'tax-modes',
        description:
          'A change applies to payments that start after it. Artists’ shares and your revenue leave tax out. Each package and add-on says what it is taxed as, and receipts show the tax number from Legal details.',
      },
    },
  ],
})

export const taxFeature: Feature = {
  globals: [auditedGlobal(taxSettings)],
  laterStarterContent: {
    // Without its row, two admins who saved at once would each make one.
    async 'tax-settings'(req) {
      await database(req).insert(tax_settings).values({ mode: 'off' })
    },
  },
  endpoints: [
    endpoint({
      method: 'get',
      path: '/tax',
      access: admins,
      handle: ({ req }) => readTaxStatus(req),
    }),
    endpoint({
      method: 'get',
      path: '/tax/codes/:code',
      access: admins,
      async handle({ req }) {
        const code = String(req.routeParams?.code)
        if (!isTaxCode(code)) throw new Refusal(400, BAD_TAX_CODE)
        return { name: await nameTaxCode(code).catch(explainToAdmin) }
      },
    }),
  ],
}
