import { and, eq, exists, ne, or } from '@payloadcms/db-postgres/drizzle'
import type { Access } from 'payload'
import { adminsOrOwner } from '../../../access/ownership.ts'
import { admins, supportDesk } from '../../../access/rules.ts'
import { database, subquery } from '../../../adapters/database.ts'
import { orders, users } from '../../../db-schema.ts'

const hasOrdered = exists(
  subquery.select({ id: orders.id }).from(orders).where(eq(orders.user, users.id)),
)

/** A condition on users. An artist or a colleague who has ordered a song is a customer too. */
export const isCustomer = or(eq(users.role, 'customer'), hasOrdered)

/** Admins read every account, support those of customers, and everyone their own. */
export const mayReadAccount: Access = async (args) => {
  const { req } = args
  if (admins(args) || !supportDesk(args)) return adminsOrOwner('id')(args)
  const buyers = await database(req)
    .select({ id: users.id })
    .from(users)
    .where(and(ne(users.role, 'customer'), hasOrdered))
  const ids = [req.user?.id, ...buyers.map(({ id }) => id)]
  return { or: [{ role: { equals: 'customer' } }, { id: { in: ids } }] }
}
