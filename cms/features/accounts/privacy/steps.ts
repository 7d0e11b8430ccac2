import type { PersonalData } from '../../../http/personal-data.ts'
import { securityData } from '../../desks/security/personal-data.ts'
import { giftData } from '../../giving/gifts/personal-data.ts'
import { reviewData } from '../../giving/reviews/personal-data.ts'
import { briefData } from '../../making/brief/personal-data.ts'
import { conversationData } from '../../making/conversation/personal-data.ts'
import { earningsData } from '../../making/earnings/personal-data.ts'
import { memoryData } from '../../making/memories/personal-data.ts'
import { artistWorkData } from '../../making/offers/personal-data.ts'
import { songData } from '../../making/songs/personal-data.ts'
import { orderData } from '../../orders/record/personal-data.ts'
import { paymentData } from '../../payments/checkout/personal-data.ts'
import { mailData } from '../../platform/mail/personal-data.ts'
import { contactData } from '../../site/contact/personal-data.ts'
import { readDraft } from '../drafts/draft-store.ts'

/** Everything that the shop keeps about a person. Orders come first: they lock, and may refuse. */
export const PERSONAL_DATA: PersonalData[] = [
  orderData,
  paymentData,
  songData,
  earningsData,
  artistWorkData,
  { collect: async (req, user) => ({ draft: await readDraft(req, user.id) }) },
  briefData,
  memoryData,
  conversationData,
  giftData,
  reviewData,
  contactData,
  mailData,
  securityData,
]
