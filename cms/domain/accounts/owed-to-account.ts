/** Something that the shop still owes the owner of an account. */
export interface OwedItem {
  orderNumber: string
  /** Only `extras`, which are an instrumental or a parcel, can be given up. */
  kind: 'song' | 'money' | 'extras'
  what: string
}

/** The response of `GET /api/users/still-owed`. */
export interface OwedToAccount {
  owed: OwedItem[]
}

export function describeOwed({ orderNumber, what }: OwedItem): string {
  return `${what} (order ${orderNumber})`
}
