import type { Rights } from '../catalogue/catalogue.ts'
import type { Theme } from '../catalogue/occasions.ts'
import type { AiUse } from '../making/ai-use.ts'

/** The response of `GET /api/orders/:id/certificate`. */
export interface Certificate {
  number: string
  title: string
  occasion: string
  theme: Theme
  recipientName: string
  artistName: string | null
  customerName: string | null
  deliveredAt: string
  timeZone: string
  aiUse: AiUse | null
  /** As sold with this order, whatever the shop offers now. */
  rights: Rights
}
