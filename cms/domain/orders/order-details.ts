import * as z from 'zod/mini'
import { seenSchema } from '../values/seen.ts'
import { labelledText } from '../values/text.ts'
import { neededByProblem, NOT_A_DATE } from './needed-by.ts'
import type { ShippingAddress } from './shipping-address.ts'

const WITHOUT_CITIES = ['HK', 'SG']
const WITHOUT_POSTAL_CODES = ['AE', 'HK', 'IE']
const NO_COUNTRY = 'Please choose a country, or give its two letters, such as US'

export const ADDRESS_LABELS = {
  name: 'Name',
  line1: 'Street address',
  line2: 'Apartment, suite or building',
  city: 'City',
  state: 'State or region',
  postalCode: 'Postal code',
  country: 'Country',
} satisfies Record<keyof ShippingAddress, string>

/** An address is printed line by line, so a part that was pasted over several becomes one. */
function part(name: keyof ShippingAddress, required = false): z.ZodMiniString<string> {
  const label = ADDRESS_LABELS[name]
  return labelledText(label, 200, required ? `${label} is required` : undefined).check(
    z.overwrite((text) => text.replace(/\s*\n\s*/g, ', ')),
  )
}

export const addressSchema = z
  .object(
    {
      /** Left out, it stays as it is. */
      name: z.optional(part('name', true)),
      line1: part('line1', true),
      line2: z.nullish(part('line2')),
      city: z.nullish(part('city')),
      state: z.nullish(part('state')),
      postalCode: z.nullish(part('postalCode')),
      country: z
        .string(NO_COUNTRY)
        .check(z.trim(), z.toUpperCase(), z.regex(/^[A-Z]{2}$/, NO_COUNTRY)),
    },
    'The address needs its parts: name, line1, city, postalCode and country',
  )
  .check(
    z.refine(({ city, country }) => Boolean(city) || WITHOUT_CITIES.includes(country), {
      error: 'City is required',
      path: ['city'],
    }),
    z.refine(
      ({ postalCode, country }) => Boolean(postalCode) || WITHOUT_POSTAL_CODES.includes(country),
      { error: 'Postal code is required', path: ['postalCode'] },
    ),
  )

export type TypedAddress = z.infer<typeof addressSchema>

/** As the order stores it. */
export function addressFrom(typed: TypedAddress, earlier: ShippingAddress): ShippingAddress {
  return {
    name: typed.name ?? earlier.name,
    line1: typed.line1,
    line2: typed.line2 || null,
    city: typed.city || null,
    state: typed.state || null,
    postalCode: typed.postalCode || null,
    country: typed.country,
  }
}

/** Empty means that the song is needed by no particular day. */
export const neededBySchema = z.string(NOT_A_DATE).check(
  z.trim(),
  z.superRefine((day, context) => {
    const problem = day && neededByProblem(day, Date.now())
    if (problem) context.addIssue(problem)
  }),
)

/** The body of `POST /api/orders/:id/details`. What is left out stays as it is. */
export const detailsSchema = z
  .object({
    shippingAddress: z.optional(addressSchema),
    neededBy: z.nullish(neededBySchema),
    seen: seenSchema,
  })
  .check(
    z.refine(
      ({ shippingAddress, neededBy }) => Boolean(shippingAddress) || neededBy !== undefined,
      'Please give a new shippingAddress or neededBy date',
    ),
  )

export type DetailsRequest = z.infer<typeof detailsSchema>

export interface DetailsResponse {
  success: true
  shippingAddress: ShippingAddress | null
  neededBy: string | null
  dueAt: string | null
  /** Says so if the song or its parcel may not be there by that day. */
  warning: string | null
  /** What else followed from the change, and what did not. */
  notes: string[]
}
