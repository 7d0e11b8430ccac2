import { admins, anyone } from '../../../access/rules.ts'
import { asOfToday } from '../../../domain/catalogue/seasons.ts'
import { SHIPPING_COUNTRY_LABELS } from '../../../domain/catalogue/shipping-countries.ts'
import { LYRICS_HOURS } from '../../../domain/orders/lyrics-first.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Feature } from '../../../http/feature.ts'
import { audited, auditedGlobal } from '../../platform/audit/audited.ts'
import { hiddenFromEditors, MENU, selectOptions } from '../../platform/cms-fields/menu.ts'
import { wholeNumberField } from '../../platform/cms-fields/whole-number-field.ts'
import { globalShownOnSite } from '../../platform/publishing/shown-on-site.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { addOns } from './add-ons.ts'
import { Packages } from './packages.ts'
import { readCatalogue } from './read-catalogue.ts'
import { addStarterCatalogue } from './starter-catalogue.ts'
import { syncCatalogueJob } from './sync-catalogue.ts'

const termsOfSale = globalShownOnSite({
  slug: 'terms-of-sale',
  label: 'Terms of sale',
  access: { read: anyone, update: admins },
  admin: {
    group: MENU.shop,
    hidden: hiddenFromEditors,
    description: 'Each order keeps a copy of these, so a change applies only to new orders.',
  },
  fields: [
    {
      name: 'rights',
      label: 'What customers may do with their song',
      type: 'select',
      required: true,
      defaultValue: 'personal',
      options: selectOptions({
        personal: 'Personal use',
        commercial: 'Personal and commercial use',
      }),
      admin: {
        isClearable: false,
        description: 'Rights that an order was sold with can never be taken back.',
      },
    },
    wholeNumberField({
      name: 'revisionWindowDays',
      label: 'Days to ask for revisions',
      range: [1, 365],
      defaultValue: 30,
      help: 'Counted from the first delivery.',
    }),
    {
      name: 'lyricsFirst',
      label: 'Let customers read the lyrics before the song is recorded',
      type: 'checkbox',
      defaultValue: true,
      admin: {
        description: `A free choice in the order form, except with rush. It adds ${LYRICS_HOURS} hours to the date. Orders that were sold with it keep it.`,
      },
    },
    wholeNumberField({
      name: 'shippingDays',
      label: 'Days for shipping',
      range: [1, 60],
      defaultValue: 3,
      help: 'How long after the song a CD or a print arrives.',
    }),
    {
      name: 'shippingCountries',
      label: 'Countries that parcels go to',
      type: 'select',
      hasMany: true,
      required: true,
      defaultValue: ['US'],
      options: selectOptions(SHIPPING_COUNTRY_LABELS),
      admin: {
        description: 'A CD or a print can be paid for only with an address in one of these.',
      },
    },
  ],
})

export const catalogueFeature: Feature = {
  collections: [
    audited(Packages, ({ name }) => `Package "${name}"`),
    audited(addOns, ({ name, price }) => `Add-on "${name}" (${formatMoney(Number(price))})`),
  ],
  globals: [auditedGlobal(termsOfSale)],
  jobs: [syncCatalogueJob],
  snapshot: async (req) => ({
    catalogue: asOfToday(await readCatalogue(req), await shopTimeZone(req)),
  }),
  addStarterContent: addStarterCatalogue,
}
