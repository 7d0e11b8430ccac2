import type { PayloadRequest } from 'payload'
import type { Catalogue } from '../../../domain/catalogue/catalogue.ts'
import { SHIPPING_COUNTRY_LABELS } from '../../../domain/catalogue/shipping-countries.ts'
import { findForSite } from '../../platform/publishing/site-reads.ts'
import { readCurrency } from '../../platform/shop-settings/read-shop-settings.ts'
import { optionsOnSale } from '../song-options/read-options.ts'
import { readTaxMode } from './read-tax.ts'

/** What is on sale now, in the order that staff gave it. `includeOffSale` adds packages and add-ons. */
export async function readCatalogue(
  req: PayloadRequest,
  { includeOffSale = false } = {},
): Promise<Catalogue> {
  const where = includeOffSale ? undefined : { active: { equals: true } }
  const listed = { where, sort: '_order' }
  const packages = await findForSite(req, 'packages', listed)
  const addOns = await findForSite(req, 'add-ons', listed)
  const { rights, revisionWindowDays, shippingDays, shippingCountries, lyricsFirst } =
    await req.payload.findGlobal({
      slug: 'terms-of-sale',
      req,
    })
  return {
    packages: packages.map((product) => ({
      key: product.key,
      name: product.name,
      description: product.description,
      price: product.price,
      features: product.features ?? [],
      featured: Boolean(product.featured),
      songMinutes: product.songMinutes,
      deliveryDays: product.deliveryDays,
      revisions: product.revisions ?? null,
      includesCd: Boolean(product.includesCd),
      prioritySupport: Boolean(product.prioritySupport),
    })),
    addOns: addOns.map(({ key, kind, name, description, price, deliveryHours: hours }) => ({
      key,
      kind,
      name,
      description,
      price,
      deliveryHours:
        kind === 'rush' && hours?.min && hours.max ? { min: hours.min, max: hours.max } : null,
    })),
    ...(await optionsOnSale(req)),
    currency: await readCurrency(req),
    tax: await readTaxMode(req),
    terms: { rights, revisionWindowDays, shippingDays },
    shipsTo: shippingCountries.map((code) => SHIPPING_COUNTRY_LABELS[code] ?? code),
    lyricsFirst: Boolean(lyricsFirst),
  }
}
