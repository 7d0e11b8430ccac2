import {
  and,
  count,
  desc,
  eq,
  inArray,
  isNull,
  notExists,
  sql,
} from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { admins } from '../../../access/rules.ts'
import { database, subquery } from '../../../adapters/database.ts'
import { foldsToHold } from '../../../adapters/folded-search.ts'
import { contact_messages, orders, users } from '../../../db-schema.ts'
import {
  type Customer,
  type FoundCustomers,
  MOST_FOUND,
} from '../../../domain/desks/customer-page.ts'
import { Refusal } from '../../../http/refusal.ts'
import { isCustomer } from '../../accounts/users/customers.ts'

type Message = typeof contact_messages.$inferSelect

function withAccount(user: typeof users.$inferSelect): Customer {
  const { id, fullName, email, role, confirmed, createdAt } = user
  return { id, fullName, email, account: { role, confirmed: Boolean(confirmed), createdAt } }
}

function withoutAccount({ id, fullName, email }: Message): Customer {
  return { id, fullName, email, account: null }
}

export async function findMessage(req: PayloadRequest, id: string): Promise<Message | undefined> {
  return (await database(req).select().from(contact_messages).where(eq(contact_messages.id, id)))[0]
}

/** Whoever was logged in, or else whoever has the address that was typed. */
export async function senderOf(req: PayloadRequest, message: Message): Promise<Customer> {
  const [user] = await database(req)
    .select()
    .from(users)
    .where(message.sender ? eq(users.id, message.sender) : eq(users.email, message.email))
  return user ? withAccount(user) : withoutAccount(message)
}

/** By the id of their account, or of a contact message of theirs. */
export async function readCustomer(req: PayloadRequest, id: string): Promise<Customer> {
  const [user] = await database(req)
    .select()
    .from(users)
    .where(and(eq(users.id, id), admins({ req }) ? undefined : isCustomer))
  if (user) return withAccount(user)
  const message = await findMessage(req, id)
  if (!message)
    throw new Refusal(404, 'There is no such customer. They may have deleted their account.')
  return senderOf(req, message)
}

/** People who have only written, each under their newest message that matches. */
async function findSenders(req: PayloadRequest, search: string): Promise<Customer[]> {
  const { fullName, email, sender, createdAt } = contact_messages
  const account = subquery.select({ id: users.id }).from(users).where(eq(users.email, email))
  const found = await database(req)
    .selectDistinctOn([email])
    .from(contact_messages)
    .where(
      and(
        isNull(sender),
        notExists(account),
        foldsToHold(sql`(${fullName} || ' ' || ${email})`, search),
      ),
    )
    .orderBy(email, desc(createdAt))
    .limit(MOST_FOUND + 1)
  return found.map(withoutAccount)
}

/** Without a search, the newest accounts. */
export async function findCustomers(req: PayloadRequest, search?: string): Promise<FoundCustomers> {
  const nameAndAddress = sql`(${users.fullName} || ' ' || ${users.email})`
  const accounts = await database(req)
    .select()
    .from(users)
    .where(and(isCustomer, search ? foldsToHold(nameAndAddress, search) : undefined))
    .orderBy(desc(users.createdAt))
    .limit(MOST_FOUND + 1)
  const found = [...accounts.map(withAccount), ...(search ? await findSenders(req, search) : [])]
  const listed = found.slice(0, MOST_FOUND)
  const counts = await database(req)
    .select({ id: orders.user, orders: count() })
    .from(orders)
    .where(
      inArray(
        orders.user,
        listed.map(({ id }) => id),
      ),
    )
    .groupBy(orders.user)
  return {
    docs: listed.map((each) => ({
      ...each,
      orders: counts.find(({ id }) => id === each.id)?.orders ?? 0,
    })),
    hasMore: found.length > MOST_FOUND,
  }
}
