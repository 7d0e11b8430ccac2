import { database } from '../../../adapters/database.ts'
import { exportedTime, inOrdersOf, type PersonalData } from '../../../http/personal-data.ts'
import { memories, memoryLinks } from './tables.ts'

const { orderId, author, text, chosen, createdAt } = memories

export const memoryData: PersonalData = {
  collect: async (req, user) => ({
    memories: await database(req)
      .select({ order_id: orderId, author, text, chosen, created_at: exportedTime(createdAt) })
      .from(memories)
      .where(inOrdersOf(user, orderId))
      .orderBy(createdAt),
    memory_links: await database(req)
      .select({ order_id: memoryLinks.orderId, name: memoryLinks.name })
      .from(memoryLinks)
      .where(inOrdersOf(user, memoryLinks.orderId)),
  }),

  async erase(req, user) {
    await database(req).delete(memoryLinks).where(inOrdersOf(user, memoryLinks.orderId))
    await database(req).delete(memories).where(inOrdersOf(user, orderId))
  },
}
