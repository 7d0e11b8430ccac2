import * as z from 'zod/mini'
import { anyone } from '../../../access/rules.ts'
import { tidyCode } from '../../../domain/catalogue/discount-code.ts'
import type { CodeAnswer } from '../../../domain/catalogue/discount.ts'
import { discountCodeSchema } from '../../../domain/orders/order-request.ts'
import { endpoint } from '../../../http/endpoint.ts'
import { isRefusedCode, lookUpCode, offerOf, requireUsable } from './judge-code.ts'

/** For the builder's total. A code that does not apply is an ordinary answer, not an error. */
export const checkCode = endpoint({
  method: 'post',
  path: '/check-discount',
  access: anyone,
  rateLimit: { name: 'check-discount', max: 120, minutes: 10 },
  body: z.object({
    code: discountCodeSchema.check(
      z.refine((code) => tidyCode(code) !== '', 'Please enter a code'),
    ),
  }),
  async handle({ req, body }): Promise<CodeAnswer> {
    try {
      const discount = await lookUpCode(req, tidyCode(body.code))
      await requireUsable(req, discount, req.user?.id ?? null)
      return { offer: offerOf(discount) }
    } catch (error) {
      if (isRefusedCode(error)) return { refusal: error.message }
      throw error
    }
  },
})
