import { database } from '../../../adapters/database.ts'
import { exportedTime, inOrdersOf, type PersonalData } from '../../../http/personal-data.ts'
import { messages } from './messages-table.ts'

/** All that was said about their orders, by anyone. */
export const conversationData: PersonalData = {
  collect: async (req, user) => ({
    messages: await database(req)
      .select({
        order_id: messages.orderId,
        author: messages.author,
        author_name: messages.authorName,
        text: messages.text,
        created_at: exportedTime(messages.createdAt),
      })
      .from(messages)
      .where(inOrdersOf(user, messages.orderId))
      .orderBy(messages.orderId, messages.position),
  }),

  async erase(req, user) {
    await database(req).delete(messages).where(inOrdersOf(user, messages.orderId))
  },
}
