import type { PayloadRequest } from 'payload'
import type { Catalogue } from '../../../domain/catalogue/catalogue.ts'
import { SHIPPING_COUNTRY_LABELS } from '../../../domain/catalogue/shipping-countries.ts'

/** What is on sale now, in the order that staff gave it. */
export async function readCatalogue(
  req: PayloadRequest,
  { includeOffSale = false } = {},
): Promise<Catalogue> {
  const where = includeOffSale ? undefined : { active: { equals: true } }
  const listed = { where, pagination: false, sort: '_order', req }
  const packages = await req.payload.find({ collection: 'packages', ...listed })
  const addOns = await req.payload.find({ collection: 'add-ons', ...listed })
  const { rights, revisionWindowDays, shippingDays, shippingCountries } =
    await req.payload.findGlobal({
      slug: 'terms-of-sale',
      req,
    })
  return {
    packages: packages.docs.map((product) => ({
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
    addOns: addOns.docs.map(({ key, kind, name, description, price, deliveryHours: hours }) => ({
      key,
      kind,
      name,
      description,
      price,
      deliveryHours:
        kind === 'rush' && hours?.min && hours.max ? { min: hours.min, max: hours.max } : null,
    })),
    terms: { rights, revisionWindowDays, shippingDays },
    shipsTo: shippingCountries.map((code) => SHIPPING_COUNTRY_LABELS[code] ?? code),
  }
}
