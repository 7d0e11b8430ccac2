import { briefData } from '../brief/personal-data.ts'
import { paymentData } from '../checkout/personal-data.ts'
import { contactData } from '../contact/personal-data.ts'
import { conversationData } from '../conversation/personal-data.ts'
import { readDraft } from '../drafts/draft-store.ts'
import { giftData } from '../gifts/personal-data.ts'
import { earningsData } from '../earnings/personal-data.ts'
import { mailData } from '../mail/personal-data.ts'
import { memoryData } from '../memories/personal-data.ts'
import { artistWorkData } from '../offers/personal-data.ts'
import { orderData } from '../orders/personal-data.ts'
import { reviewData } from '../reviews/personal-data.ts'
import { securityData } from '../security/personal-data.ts'
import { songData } from '../songs/personal-data.ts'
import type { PersonalData } from './personal-data.ts'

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
