import { OrderTicket as OrderTicket_dc3a69d7dd6b2639c1d4774a29b04fef } from '../../../features/order-desk/cms/OrderTicket.tsx'
import { MoneyCell as MoneyCell_8e0789950adf8cdaef57a53582f91722 } from '../../../features/order-desk/cms/MoneyCell.tsx'
import { OrderListLinks as OrderListLinks_bfdd645584316d501e08eae3c4e7ac0e } from '../../../features/order-desk/cms/OrderListLinks.tsx'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "/features/order-desk/cms/OrderTicket.tsx#OrderTicket": OrderTicket_dc3a69d7dd6b2639c1d4774a29b04fef,
  "/features/order-desk/cms/MoneyCell.tsx#MoneyCell": MoneyCell_8e0789950adf8cdaef57a53582f91722,
  "/features/order-desk/cms/OrderListLinks.tsx#OrderListLinks": OrderListLinks_bfdd645584316d501e08eae3c4e7ac0e,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}
