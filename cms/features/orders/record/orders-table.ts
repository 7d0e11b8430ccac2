import { orders } from '../../../db-schema.ts'

/** For the reference of a table of ours whose rows are deleted with their order. */
export const goesWithOrder = [() => orders.id, { onDelete: 'cascade' }] as const
