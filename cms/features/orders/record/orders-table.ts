import { pgTable, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'

/** Stands for Payload's own table, so that ours can refer to it. */
const ordersTable = pgTable('orders', { id: uuid('id').primaryKey() })

export const goesWithOrder = [() => ordersTable.id, { onDelete: 'cascade' }] as const
